import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { pictureFromPixels } from '../../../src/pictures/convert/picture-from-pixels.js';
import { trim } from '../../../src/pictures/model/cells.js';
import { rgbOf } from '../../../src/pictures/model/colors.js';
import { countAreas } from '../support/areas.js';
import { photograph, SCENES, scribble } from '../support/paper-photos.js';
import { pixelsOf } from '../support/spoiled-sprites.js';

async function convert(image, options = {}) {
  let judgment;
  const picture = await pictureFromPixels(await pixelsOf(await image), {
    background: 'auto',
    colorsInside: false,
    ...options,
    onJudged: (found) => (judgment = found),
  });
  return { ...picture, ...judgment, colors: picture.palette.map(({ color }) => color) };
}

const drawn = (shapes, side = 400) =>
  sharp(
    Buffer.from(
      `<svg width="${side}" height="${side}" viewBox="0 0 100 100"><path d="M0 0H100V100H0z" fill="#fff"/>${shapes}</svg>`,
    ),
  );
/** Two pieces: the walls with the roof, and a window. */
const house = (pen, width = 0.9) => `<g fill="none" stroke="${pen}" stroke-width="${width}">
  <path d="M30 45H70V75H30V45L50 25 70 45"/><circle cx="50" cy="60" r="7"/></g>`;
const colorAt = ({ columns, rows, cells, colors }, across, down) =>
  colors[cells[Math.floor(down * rows) * columns + Math.floor(across * columns)]];

function expectHouse(picture) {
  expect(picture).toMatchObject({
    kind: 'drawing',
    isBackgroundBlank: true,
    colors: { length: 1 },
  });
  expect(countAreas(picture, picture.colors[0], true)).toBe(2);
  expect(trim(picture).columns / trim(picture).rows).toBeCloseTo(0.8, 1);
  expect(trim(picture).rows / picture.rows).toBeGreaterThan(0.85);
}

describe('a drawing on paper', () => {
  test.each(Object.keys(SCENES))(
    'is one unbroken ink that fills the grid, with %s',
    async (scene) => {
      const picture = await convert(photograph(house('#238'), SCENES[scene]));
      expectHouse(picture);
      const [red, , blue] = rgbOf(picture.colors[0]);
      expect(blue - red).toBeGreaterThan(30);
    },
  );

  test('in pencil is dark gray and whole, however the pressure changes', async () => {
    const pressure =
      '<linearGradient id="p" x2=".3" y2=".2" spreadMethod="reflect"><stop stop-color="#555"/><stop offset="1" stop-color="#d4d4d4"/></linearGradient>';
    const picture = await convert(photograph(pressure + house('url(#p)')));
    expectHouse(picture);
    expect(picture.colors[0]).toMatch(/^#([0-3].)\1\1$/);
  });

  test('has one ink for a felt pen of two shades', async () => {
    const shaded = `<g transform="translate(.8 .8)">${house('#4030a0', 1.2)}</g>`;
    expectHouse(await convert(drawn(house('#5848c8', 1.2) + shaded, 600)));
  });

  test('is no pixel art for being small on a large white page', async () => {
    const face = `<g fill="none" stroke="#000" stroke-width="1.5">
      <circle cx="50" cy="50" r="12"/><path d="M44 54q6 6 12 0"/></g>`;
    const { kind, colors } = await convert(drawn(face));
    expect([kind, colors]).toEqual(['drawing', ['#ffffff', '#000000']]);
  });

  test('in a thick dark marker is no photo', async () => {
    expectHouse(await convert(photograph(house('#222', 2.6))));
  });

  test('has a solid color for each crayon, inside its outline', async () => {
    const crayons = scribble(20, 30, 32, 40, '#e22') + scribble(51, 30, 30, 40, '#fd2');
    const outline = '<path d="M20 30H80V70H20z" fill="none" stroke="#222" stroke-width=".7"/>';
    const picture = await convert(photograph(crayons + outline));
    expect(picture.colors.map((color) => countAreas(picture, color, true))).toEqual([1, 1, 1]);
    const [red, yellow] = [0.3, 0.7].map((across) =>
      rgbOf(colorAt(picture, across, 0.5)).map((channel) => channel > 160),
    );
    expect([red, yellow]).toEqual([
      [true, false, false],
      [true, true, false],
    ]);
    const { cells } = trim(picture);
    expect(cells.filter((color) => color < 0).length / cells.length).toBeLessThan(0.05);
  });

  test('keeps grass that was colored up to the edge', async () => {
    const picture = await convert(photograph(scribble(0, 84, 101, 16, '#4a3') + house('#222')));
    const [red, green] = rgbOf(colorAt(picture, 0.5, 0.92));
    expect(green - red).toBeGreaterThan(40);
  });

  test('keeps brown ground that was colored up to the edge', async () => {
    const picture = await convert(photograph(scribble(0, 84, 101, 16, '#753') + house('#222')));
    const [red, , blue] = rgbOf(colorAt(picture, 0.5, 0.92));
    expect(red - blue).toBeGreaterThan(30);
  });

  test('stays whole, on white, if the background is kept', async () => {
    const picture = await convert(photograph(house('#222')), { background: 'keep' });
    expect(picture).toMatchObject({ rows: picture.columns, colors: { length: 2, 0: '#ffffff' } });
  });

  test('is known in a large photo, of which only a few rows are looked at first', async () => {
    expectHouse(await convert(photograph(house('#222'), SCENES['a hard shadow'], 1450)));
  });
});

test('a thing that lies on paper is a photo', async () => {
  const random = seededRandom('thing');
  const noise = Uint8Array.from({ length: 12 * 12 * 3 }, () => 30 + random(130));
  const input = await sharp(noise, { raw: { width: 12, height: 12, channels: 3 } })
    .resize(180)
    .png()
    .toBuffer();
  const photo = (await photograph('')).composite([{ input }]);
  expect((await convert(photo, { colors: 2 })).kind).toBe('photo');
});

test('a thing that is lighter than its gray ground is a photo', async () => {
  const ball =
    '<radialGradient id="b"><stop stop-color="#ff4"/><stop offset="1" stop-color="#e80"/></radialGradient><circle cx="50" cy="50" r="20" fill="url(#b)"/>';
  const input = Buffer.from(`<svg width="400" height="400" viewBox="0 0 100 100">${ball}</svg>`);
  const photo = (await photograph('', { paper: [130, 135, 140] })).composite([{ input }]);
  expect((await convert(photo, { colors: 2 })).kind).toBe('photo');
});

test.each([30, 60])('a dull photo with %d levels is no pale drawing', async (range) => {
  const random = seededRandom('dull');
  const noise = Uint8Array.from({ length: 16 * 12 }, () => 140 + random(range));
  const photo = sharp(noise, { raw: { width: 16, height: 12, channels: 1 } })
    .resize(400)
    .toColorspace('srgb');
  expect((await convert(photo, { colors: 2 })).kind).toBe('photo');
});

describe('a small subject', () => {
  const small = (side) =>
    drawn(`<g transform="translate(60 10) scale(.15)">${house('#000', 1.5)}</g>`, side);

  test.each([900, 2900])('fills the grid, in an image of %d pixels a side', async (side) => {
    const picture = await convert(small(side));
    expect(trim(picture).columns).toBeGreaterThanOrEqual(25);
    expect(countAreas(picture, picture.colors.at(-1), true)).toBe(2);
  });

  test('is found between the bars of a screenshot', async () => {
    const bars =
      '<path d="M0 0H100V8H0z" fill="#333"/><path d="M0 93H100V100H0z" fill="#eee"/><path d="M80 94H95V99H80z" fill="#17e"/>';
    const picture = trim(await convert(drawn(bars + house('#000'))));
    expect(picture.columns / picture.rows).toBeCloseTo(0.8, 1);
    expect(picture.colors).toEqual(['#ffffff', '#000000']);
  });

  test('gets the `columns` asked for, or its own scaled by `detail`', async () => {
    const { columns } = await convert(small(900));
    expect((await convert(small(900), { detail: 0.5 })).columns).toBe(Math.round(columns / 2));
    expect(trim(await convert(small(900), { columns: 20 })).columns).toBeGreaterThanOrEqual(17);
  });
});

describe('a traced drawing', () => {
  const trace = (shapes, columns) =>
    convert(drawn(shapes), { kind: 'drawing', background: 'keep', columns });

  test.each([1, 2, 2.8])(
    'has an outline that is one cell thick all round, if it was %d wide',
    async (width) => {
      const picture = await trace(
        `<circle cx="50" cy="50" r="37" fill="#fc0" stroke="#000" stroke-width="${width}"/>`,
        50,
      );
      const { cells, colors } = picture;
      const isLine = (cell) => colors[cells[cell]] === '#000000';
      const blocks = [...cells.keys()].filter((cell) =>
        [0, 1, 50, 51].every((step) => isLine(cell + step)),
      );
      expect(blocks).toEqual([]);
      expect([countAreas(picture, '#000000', true), countAreas(picture, '#ffffff')]).toEqual([
        1, 1,
      ]);
    },
  );

  test('keeps light letters whole on a dark ground', async () => {
    const letters = 'M20 35V65M34 35L21 51 35 65M55 37H41V50H54V63H40M61 35V65M75 35L62 51 76 65';
    const picture = await trace(
      `<path d="M0 0H100V100H0z" fill="#c12"/><path d="${letters}" fill="none" stroke="#fff" stroke-width="3"/>`,
      56,
    );
    expect(countAreas(picture, '#ffffff', true)).toBe(3);
  });

  test('keeps a smile apart from the chin', async () => {
    const face =
      '<g fill="#fc0" stroke="#000" stroke-width="1.5"><circle cx="50" cy="50" r="14"/><path d="M45 54q5 6 10 0"/></g>';
    expect(countAreas(await trace(face, 44), '#000000', true)).toBe(2);
  });

  test('may be lines on nothing around a small shaded figure', async () => {
    const shaded =
      '<radialGradient id="s"><stop stop-color="#fe0"/><stop offset="1" stop-color="#204"/></radialGradient><circle cx="50" cy="38" r="3" fill="url(#s)"/>';
    const svg = `<svg width="500" height="500" viewBox="0 0 100 100">${house('#000', 0.3)}${shaded}</svg>`;
    expect((await convert(sharp(Buffer.from(svg)))).kind).toBe('drawing');
  });
});
