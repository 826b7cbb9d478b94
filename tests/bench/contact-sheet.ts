// Draws each image beside its puzzle, to be judged by eye:
// tsx tests/bench/contact-sheet.ts sheet.png <files and folders> [--options '{"columns":40}']
import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { pictureFromPixels } from '../../src/pictures/convert/picture-from-pixels.js';
import { rgbOf } from '../../src/pictures/model/colors.js';
import { BLANK, type Picture } from '../../src/pictures/model/picture.js';

const [SIDE, CAPTION, PAIRS_ACROSS] = [320, 20, 3];
/** Shows through blank cells, so that they can be told from white ones. */
const BACKDROP = '#e4e9ee';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { options: { type: 'string', default: '{}' } },
});
const [output, ...paths] = positionals;
const files = paths
  .flatMap((path) =>
    statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : path,
  )
  .filter((file) => /\.(png|jpe?g|gif|webp|avif|svg)$/i.test(file));

const tile = (image: sharp.Sharp, kernel: 'nearest' | 'lanczos3') =>
  image
    .resize(SIDE - 4, SIDE - 4, { fit: 'inside', kernel })
    .png()
    .toBuffer();

function draw({ columns, rows, cells, palette }: Picture) {
  const bytes = cells.flatMap((color) =>
    color === BLANK ? [0, 0, 0, 0] : [...rgbOf(palette[color].color), 255],
  );
  return sharp(Uint8Array.from(bytes), { raw: { width: columns, height: rows, channels: 4 } });
}

async function pairOf(file: string, left: number, top: number) {
  const { data, info } = await sharp(file)
    .autoOrient()
    .toColorspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  let kind;
  const start = performance.now();
  const picture = await pictureFromPixels(
    { width, height, data },
    { background: 'auto', ...JSON.parse(values.options), onJudged: (found) => (kind = found.kind) },
  );
  const time = Math.round(performance.now() - start);
  const { columns, rows, cells, palette } = picture;
  const count = cells.filter((color) => color !== BLANK).length;
  const caption = `${basename(file)}: ${kind}, ${columns}×${rows}, ${count} cells, ${palette.length} colors, ${time} ms`;
  console.log(caption);
  const text = `<text y="15" font-family="sans-serif" font-size="14">${caption.replace(/[<&]/g, '')}</text>`;
  const source = sharp(data, { raw: { width, height, channels: 4 } });
  return [
    { input: Buffer.from(`<svg width="${2 * SIDE}" height="${CAPTION}">${text}</svg>`), left, top },
    { input: await tile(source, 'lanczos3'), left, top: top + CAPTION },
    { input: await tile(draw(picture), 'nearest'), left: left + SIDE, top: top + CAPTION },
  ];
}

if (files.length === 0) console.log('Skipped: name a PNG to write, then some images or folders.');
else {
  const layers = [];
  for (const [index, file] of files.entries()) {
    const [column, row] = [index % PAIRS_ACROSS, Math.floor(index / PAIRS_ACROSS)];
    layers.push(...(await pairOf(file, column * 2 * SIDE, row * (SIDE + CAPTION))));
  }
  const width = PAIRS_ACROSS * 2 * SIDE;
  const height = Math.ceil(files.length / PAIRS_ACROSS) * (SIDE + CAPTION);
  await sharp({ create: { width, height, channels: 3, background: BACKDROP } })
    .composite(layers)
    .toFile(output);
}
