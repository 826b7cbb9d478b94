// Draws every picture of choices.ts, and writes the gallery's catalog and an album for each theme.
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { formatPicture } from '../../src/pictures/formats/format-picture.js';
import { albumOf } from '../../src/pictures/gallery/album.js';
import type { Picture } from '../../src/pictures/model/picture.js';
import { CHOICES } from './choices.js';
import { draw } from './draw.js';
import { colorCounts, type Drawing } from './drawing.js';
import { tidy } from './tidy.js';

/** The commonest color gets the number 1. */
function numberColors(name: string, { columns, cells }: Drawing): Picture {
  const colors = [...colorCounts(cells).keys()];
  return {
    name,
    columns,
    rows: cells.length / columns,
    palette: colors.map((color, index) => ({ label: String(index + 1), color })),
    cells: cells.map((paint) => colors.indexOf(paint)),
  };
}

async function writeJson(name: string, value: unknown): Promise<void> {
  const filepath = `src/pictures/gallery/${name}.json`;
  const options = { ...(await resolveConfig(filepath)), filepath };
  await writeFile(filepath, await format(JSON.stringify(value, null, 2), options));
}

const catalog: Record<string, Record<string, string>> = {};
for (const [theme, choices] of Object.entries(CHOICES)) {
  const album: Record<string, unknown> = {};
  for (const choice of choices) {
    const picture = numberColors(choice.name, tidy(await draw(choice)));
    album[choice.id] = JSON.parse(formatPicture(picture));
  }
  await writeJson(`albums/${albumOf(theme)}`, album);
  catalog[theme] = Object.fromEntries(choices.map(({ id, name }) => [id, name]));
}
await writeJson('names', catalog);
console.log(`Wrote ${Object.values(CHOICES).flat().length} pictures.`);
