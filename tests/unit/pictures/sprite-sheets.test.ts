import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { pictureFromPixels } from '../../../src/pictures/convert/picture-from-pixels.js';
import { pixelsOf } from '../support/spoiled-sprites.js';

const ROBOT = [
  '..######..',
  '.#aaaaaa#.',
  '.#a#aa#a#.',
  '.#aaaaaa#.',
  '..######..',
  '.##bbbb##.',
  '#a#bbbb#a#',
  '..#b##b#..',
  '..#b#.#b#.',
  '..##...##.',
  '..........',
  '..bbbbbb..',
];
const FRAME = 16;

/** Frames of a robot above its shadow. Each has a shirt color of its own. */
function sheet({ across, down, scale = 1, background = [0, 0, 0, 0] }) {
  const [width, height] = [across * FRAME * scale, down * FRAME * scale];
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)].map((at) => Math.floor(at / scale));
    const frame = Math.floor(y / FRAME) * across + Math.floor(x / FRAME);
    const colors = { '#': [20, 20, 30, 255], a: [250, 210, 60, 255], b: [frame, 90, 200, 255] };
    data.set(colors[ROBOT[(y % FRAME) - 2]?.[(x % FRAME) - 3]] ?? background, 4 * pixel);
  }
  return sharp(data, { raw: { width, height, channels: 4 } });
}

async function convert(image, options = {}) {
  let judgment;
  const onJudged = (found) => (judgment = found);
  const picture = await pictureFromPixels(await pixelsOf(image), {
    background: 'auto',
    ...options,
    onJudged,
  });
  return { ...picture, ...judgment };
}

const shapeOf = ({ cells }) => cells.map((color) => (color < 0 ? '.' : '#')).join('');
const ROBOT_SHAPE = ROBOT.join('').replace(/[ab]/g, '#');

describe('a sheet of sprites', () => {
  test.each([
    ['enlarged, on nothing', { across: 3, down: 2, scale: 3 }],
    ['on a plain color', { across: 4, down: 1, scale: 2, background: [255, 0, 255, 255] }],
    ['with too many colors for one picture', { across: 10, down: 8 }],
  ])('%s: gives the crop that picks each', async (_, layout) => {
    const { kind, sprites } = await convert(sheet(layout));
    expect(kind).toBe('pixels');
    expect(sprites).toHaveLength(layout.across * layout.down);
    const picked = await convert(sheet(layout), { crop: sprites[3] });
    expect(picked).toMatchObject({ kind: 'pixels', columns: 10, rows: 12 });
    expect(picked.palette.map(({ color }) => color)).toEqual(['#fad23c', '#035ac8', '#14141e']);
    expect(shapeOf(picked)).toBe(ROBOT_SHAPE);
  });

  test('is known after compression', async () => {
    const clean = sheet({ across: 3, down: 2, scale: 9, background: [255, 255, 255, 255] });
    const image = sharp(await clean.jpeg({ quality: 90 }).toBuffer());
    const { sprites } = await convert(image);
    expect(sprites).toHaveLength(6);
    const picked = await convert(image, { crop: sprites[4] });
    expect(shapeOf(picked)).toBe(ROBOT_SHAPE);
  });

  test('stays whole if it fits into a picture, and otherwise gives its first sprite', async () => {
    expect(await convert(sheet({ across: 3, down: 2 }))).toMatchObject({ columns: 42, rows: 28 });
    expect(shapeOf(await convert(sheet({ across: 2, down: 17, scale: 2 })))).toBe(ROBOT_SHAPE);
  });

  test('is converted whole unless the background is `auto`', async () => {
    const large = sheet({ across: 2, down: 17, scale: 2 });
    const picture = await convert(large, { background: 'keep', columns: 16 });
    expect(picture).toMatchObject({ columns: 16, rows: 136, sprites: [] });
  });

  test('gives a sprite its own grid and its whole outline, wherever it lies', async () => {
    const card = (left) =>
      `<g transform="translate(${left} 50) scale(20)"><path d="M0 0h7v8H0z"/><path d="M1 1h5v6H1z" fill="#fc0"/>
        <path d="M2 2h1v1H2zM4 3h1v1H4zM2 5h2v1H2zM3 4h1v1H3z" fill="#c00"/></g>`;
    const svg = `<svg width="660" height="240">${[30, 240, 450].map(card).join('')}</svg>`;
    const { sprites } = await convert(sharp(Buffer.from(svg)));
    const picked = await convert(sharp(Buffer.from(svg)), { crop: sprites[1] });
    expect(picked).toMatchObject({ columns: 7, rows: 8, palette: { length: 3 } });
  });

  test('is neither one sprite nor a row of drawings', async () => {
    expect((await convert(sheet({ across: 1, down: 1, scale: 4 }))).sprites).toEqual([]);
    for (const radius of [12, 28, 90]) {
      const rings = [1, 2, 3, 4].map((at) => `<circle cx="${200 * at}" cy="100" r="${radius}"/>`);
      const svg = `<svg width="1000" height="200" fill="#fff" stroke="#000" stroke-width="3">
        <rect width="1000" height="200" stroke="none"/>${rings.join('')}</svg>`;
      expect(await convert(sharp(Buffer.from(svg)))).toMatchObject({
        kind: 'drawing',
        sprites: [],
      });
    }
  });
});
