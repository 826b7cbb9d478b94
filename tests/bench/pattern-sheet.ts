// Draws many seeds of one family, to be judged by eye, and lists the first drafts that were mended:
// tsx tests/bench/pattern-sheet.ts sheet.png mandala small [--count 40] [--from 1] [--across 8]
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { rgbOf } from '../../src/pictures/model/colors.js';
import { parsePattern, parsePatternSize } from '../../src/pictures/patterns/catalog.js';
import { FAMILIES, generatePicture } from '../../src/pictures/patterns/generate-picture.js';
import { diceFor, flawOf, mergeAlikeColors } from '../../src/pictures/patterns/kit/finish.js';

const [SHEET_WIDTH, GAP] = [2400, 10];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '40' },
    from: { type: 'string', default: '1' },
    across: { type: 'string', default: '8' },
  },
});
const [output, pattern, size] = positionals;
const [count, from, across] = [values.count, values.from, values.across].map(Number);

function reportFirstDraft(recipe) {
  const surface = FAMILIES[recipe.pattern](diceFor(recipe), recipe.size);
  const colors = [...new Set(surface.cells)];
  mergeAlikeColors(surface);
  const merged = colors.filter((color) => !surface.cells.includes(color));
  const flaw = flawOf(surface);
  if (merged.length > 0) console.log(`Seed ${recipe.seed}: merged away ${merged.join(' ')}`);
  if (flaw) console.log(`Seed ${recipe.seed}: drawn again, for ${flaw}`);
}

function enlarged({ columns, rows, cells, palette }, scale) {
  const bytes = Uint8Array.from(cells.flatMap((color) => rgbOf(palette[color].color)));
  return sharp(bytes, { raw: { width: columns, height: rows, channels: 3 } })
    .resize(columns * scale, rows * scale, { kernel: 'nearest' })
    .png()
    .toBuffer();
}

if (!pattern) console.log('Skipped: name a PNG to write, then a family and a size.');
else {
  const recipes = Array.from({ length: count }, (_, index) => ({
    pattern: parsePattern(pattern),
    size: parsePatternSize(size ?? ''),
    seed: String(from + index),
  }));
  recipes.forEach(reportFirstDraft);
  const pictures = recipes.map(generatePicture);
  const most = (side) => Math.max(...pictures.map((picture) => picture[side]));
  const scale = Math.max(1, Math.floor((SHEET_WIDTH / across - GAP) / most('columns')));
  const [width, height] = [most('columns') * scale + GAP, most('rows') * scale + GAP];
  const layers = pictures.map(async (picture, index) => ({
    input: await enlarged(picture, scale),
    left: (index % across) * width + GAP / 2,
    top: Math.floor(index / across) * height + GAP / 2,
  }));
  const sheet = { width: across * width, height: Math.ceil(count / across) * height };
  await sharp({ create: { ...sheet, channels: 3, background: '#e4e9ee' } })
    .composite(await Promise.all(layers))
    .toFile(output);
}
