import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { CHOICES } from './choices.js';
import { draw } from './draw.js';
import { encode } from './encode.js';
import { tidy } from './tidy.js';

async function writeModule(name: string, code: string): Promise<void> {
  const filepath = fileURLToPath(new URL(`../../src/pictures/gallery/${name}`, import.meta.url));
  const source = `// Made by \`npm run gallery\` from scripts/gallery/choices.ts: edit that file, not this one.\n${code}`;
  await writeFile(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}

const catalog = [];
const packed: Record<string, string> = {};
for (const [theme, choices] of Object.entries(CHOICES)) {
  for (const choice of choices) {
    catalog.push({ id: choice.id, name: choice.name, theme });
    packed[choice.id] = encode(tidy(await draw(choice)));
  }
}

await writeModule(
  'catalog.ts',
  `
/** Grouped by theme. Ids are permanent. */
export const GALLERY: readonly { id: string; name: string; theme: string }[] = ${JSON.stringify(catalog)};`,
);
await writeModule(
  'pictures.ts',
  `// Adapted from Noto Emoji (Apache-2.0) and Fluent Emoji (MIT), redrawn as cells in fewer colors.
// NOTICES.md has the credits, and decode.ts explains the format.

export const PACKED_PICTURES: Record<string, string> = ${JSON.stringify(packed)};`,
);
console.log(`Wrote ${catalog.length} pictures.`);
