import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { pictureFromPixels } from '../../../src/pictures/convert/picture-from-pixels.js';
import { luminanceOf } from '../../../src/pictures/model/colors.js';
import { crayonBox } from '../../../src/pictures/palettes/crayons.js';
import { countAreas } from '../support/areas.js';
import { pixelsOf } from '../support/spoiled-sprites.js';

const PAPER = '<rect width="100" height="100" fill="#fff"/>';
const BLACK = '#000000';
const lines = (shapes, width = 1) =>
  `<g fill="none" stroke="#000" stroke-width="${width}">${shapes}</g>`;
const circle = (x, y, r, more = '') => `<circle cx="${x}" cy="${y}" r="${r}" ${more}/>`;
const CAR = lines(
  `<path d="M5 40H95V70H5zM25 40V15H75V40M50 15V40"/>${circle(25, 80, 10)}${circle(75, 80, 10)}`,
);

/** Converts a drawing of 100 by 100 units. `at` gives the color at a point of it. */
async function convert(shapes, options = {}) {
  const svg = `<svg width="300" height="300" viewBox="0 0 100 100">${shapes}</svg>`;
  let judgment;
  const picture = await pictureFromPixels(await pixelsOf(sharp(Buffer.from(svg))), {
    kind: 'drawing',
    background: 'auto',
    cropsToSubject: false,
    onJudged: (found) => (judgment = found),
    ...options,
  });
  const { columns, rows, cells, palette } = picture;
  const colors = Array.from(cells, (index) => palette[index]?.color);
  const at = (x, y) =>
    colors[Math.floor((y * rows) / 100) * columns + Math.floor((x * columns) / 100)];
  return { ...picture, ...judgment, colors, at };
}

describe('a coloring page', () => {
  test.each([PAPER, ''])('has neighbors apart and alike areas alike', async (paper) => {
    const car = await convert(paper + CAR);
    const [body, left, right, wheel] = [
      car.at(50, 55),
      car.at(37, 28),
      car.at(63, 28),
      car.at(25, 80),
    ];
    expect(new Set([body, left, right, BLACK, undefined]).size).toBe(5);
    expect([body, BLACK, undefined]).not.toContain(wheel);
    expect(car.at(75, 80)).toBe(wheel);
    expect([car.at(10, 20), car.at(50, 85)]).toEqual([undefined, undefined]);
    expect(countAreas(car, BLACK, true)).toBe(1);
  });

  test('gets other colors for each seed, within the same lines', async () => {
    const cars = [];
    for (const colorSeed of [0, 1, 5]) cars.push(await convert(CAR, { colorSeed }));
    expect(new Set(cars.map((car) => car.at(50, 55))).size).toBe(3);
    const outlineOf = ({ colors }) => colors.map((color) => color === BLACK);
    expect(outlineOf(cars[2])).toEqual(outlineOf(cars[0]));
    await expect(convert(CAR, { colorSeed: -1 })).rejects.toThrow('colorSeed');
  });

  test('keeps to a box of crayons, and to a number of colors', async () => {
    const car = await convert(CAR, { palette: crayonBox(8) });
    const areas = [car.at(50, 55), car.at(37, 28), car.at(63, 28)];
    expect(new Set([...areas, '#1c1c1c', undefined]).size).toBe(5);
    expect(countAreas(car, '#1c1c1c', true)).toBe(1);
    expect((await convert(CAR, { colors: 3 })).palette).toHaveLength(3);
    const bare = await convert(CAR, { palette: ['#000', '#fff'] });
    expect(countAreas(bare, BLACK, true)).toBe(1);
    expect(bare.at(50, 55)).not.toBe(BLACK);
  });

  test('may have white areas on nothing', async () => {
    const car = await convert(`<path d="M5 40H95V70H5z" fill="#fff"/>${CAR}`);
    expect([BLACK, '#ffffff', undefined]).not.toContain(car.at(50, 55));
  });

  test('keeps its lines alone when asked to', async () => {
    const car = await convert(CAR, { colorsInside: false });
    expect(car).toMatchObject({ isLineDrawing: true, palette: [{ color: BLACK }] });
  });

  test.each([
    ['two ends', 'M52 10H90V90H10V10H48'],
    ['an end and a line', 'M10 3V90H90V10H12.5'],
  ])('has a small gap between %s bridged', async (_, path) => {
    const box = await convert(PAPER + lines(`<path d="${path}"/>`));
    expect([BLACK, '#ffffff', undefined]).not.toContain(box.at(50, 50));
    expect(box.at(96, 50)).toBeUndefined();
  });

  test('loses its frame and its caption', async () => {
    const letters = [0, 1, 2, 3, 4].map((at) => `<path d="M${38 + 5 * at} 84v4h3v-4"/>`).join('');
    const frame = '<rect x="3" y="3" width="94" height="94"/>';
    const page = await convert(PAPER + lines(frame + circle(50, 45, 25) + letters), {
      cropsToSubject: true,
    });
    expect(page.columns).toBe(page.rows);
    expect(countAreas(page, BLACK, true)).toBe(1);
    expect([page.at(10, 10), page.at(12, 50)]).toEqual([undefined, page.palette[0].color]);
  });

  test('keeps a square face', async () => {
    const shapes = `<path d="M5 5H95V95H5zM30 70H70"/>${circle(35, 35, 7)}${circle(65, 35, 7)}`;
    expect((await convert(lines(shapes), { cropsToSubject: true })).at(15, 50)).toBeDefined();
  });

  test.each([
    ['#bbb', undefined],
    ['#bbb', crayonBox(8)],
    ['#59d', undefined],
  ])('gets a dark outline from a pale pen, %s', async (pen, palette) => {
    const car = await convert(PAPER + CAR.replace('#000', pen), { palette });
    const dark = car.palette.filter(({ color }) => luminanceOf(color) < 0.07);
    expect(dark).toHaveLength(1);
    expect(countAreas(car, dark[0].color, true)).toBe(1);
  });

  test('does not always begin with the same color', async () => {
    const disks = [];
    for (const radius of [30, 35, 40, 45]) disks.push(await convert(lines(circle(50, 50, radius))));
    expect(new Set(disks.map((disk) => disk.at(50, 50))).size).toBeGreaterThan(1);
  });

  test('has a wide opening left open', async () => {
    const cup = await convert(lines(`<path d="M40 10H10V90H90V10H60"/>${circle(50, 65, 15)}`));
    expect(cup.at(50, 30)).toBeUndefined();
    expect(cup.at(50, 65)).toBeDefined();
  });

  test('has pale eyes with solid pupils', async () => {
    const eye = (x) => circle(x, 40, 10) + circle(x, 43, 4, 'fill="#000"');
    const face = await convert(lines(circle(50, 50, 45) + eye(35) + eye(65)), { columns: 50 });
    expect([35, 65].map((x) => face.at(x, 34))).toEqual(['#fff4dc', '#fff4dc']);
    expect([33, 35, 37].map((x) => face.at(x, 43))).toEqual([BLACK, BLACK, BLACK]);
  });

  test.each([undefined, 40, 20])(
    'never turns dense lines black, at %s columns',
    async (columns) => {
      const rings = Array.from({ length: 20 }, (_, ring) => circle(50, 50, 2.4 * (ring + 1)));
      const { colors } = await convert(PAPER + lines(rings.join(''), 0.5), { columns });
      const filled = colors.filter(Boolean);
      expect(filled.filter((color) => color < '#404040').length).toBeLessThan(filled.length / 2);
      expect(new Set(filled).size).toBeGreaterThan(3);
    },
  );

  test('keeps dense lines apart without colors too', async () => {
    const rings = Array.from({ length: 20 }, (_, ring) => circle(50, 50, 2.4 * (ring + 1)));
    const options = { columns: 40, colorsInside: false };
    const { colors } = await convert(PAPER + lines(rings.join(''), 0.5), options);
    const filled = colors.filter(Boolean);
    expect(filled.filter((color) => color === '#ffffff').length).toBeGreaterThan(filled.length / 2);
  });

  test.each([
    ['clip art', lines(circle(50, 35, 30) + circle(50, 80, 15, 'fill="#e22"'))],
    ['an open line', lines('<path d="M9 9C150 20-40 80 90 91"/>')],
    ['a silhouette', lines(circle(50, 50, 33), 22)],
  ])('is not what %s is taken for', async (_, shapes) => {
    expect((await convert(PAPER + shapes)).isLineDrawing).toBeFalsy();
  });
});

describe('a blank background', () => {
  test('shows through the holes of a silhouette', async () => {
    const ring = await convert(PAPER + lines(circle(50, 50, 33), 22));
    expect([ring.at(50, 50), ring.at(50, 17)]).toEqual([undefined, BLACK]);
  });

  test('does not leak through a small gap in an outline', async () => {
    const outline = '<path d="M52 10H90V90H10V10H48" fill="none" stroke="#aab" stroke-width="3"/>';
    const shapes = PAPER + outline + circle(50, 50, 15, 'fill="#f60"');
    const box = await convert(shapes, { columns: 40 });
    expect([box.at(25, 25), box.at(3, 3)]).toEqual(['#ffffff', undefined]);
  });
});
