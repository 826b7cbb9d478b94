import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { CHOICES, type Choice } from './choices.js';
import { draw } from './draw.js';
import { encode } from './encode.js';
import { tidy } from './tidy.js';

const OUTPUT = fileURLToPath(new URL('../../src/pictures/gallery/pictures.ts', import.meta.url));

async function makePicture(choice: Choice): Promise<string> {
  return encode(choice, tidy(await draw(choice)));
}

const picturesByTheme: Record<string, string[]> = {};
for (const [theme, choices] of Object.entries(CHOICES)) {
  picturesByTheme[theme] = await Promise.all(choices.map(makePicture));
}

const source = `// Made by \`npm run gallery\` from scripts/gallery/choices.ts: edit that file, not this one.
// Adapted from Noto Emoji (Apache-2.0) and Fluent Emoji (MIT), redrawn as cells in fewer colors.
// NOTICES.md has the credits, and decode.ts explains the format.

export const PICTURES_BY_THEME: Record<string, string[]> = ${JSON.stringify(picturesByTheme)};
`;
await writeFile(
  OUTPUT,
  await format(source, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT }),
);
console.log(`Wrote ${Object.values(picturesByTheme).flat().length} pictures to ${OUTPUT}`);
