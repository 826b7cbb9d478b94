import { differenceCiede2000 } from 'culori';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { checkPicture } from '../../../src/pictures/model/check-picture.js';
import { pictureFromPixels } from '../../../src/pictures/convert/picture-from-pixels.js';
import { rgbOf } from '../../../src/pictures/model/colors.js';
import type { Picture } from '../../../src/pictures/model/picture.js';

function draw(width: number, height: number, rgbaAt: (x: number, y: number) => number[]) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    data.set(rgbaAt(at % width, Math.floor(at / width)), at * 4);
  }
  return { width, height, data };
}

const sunset = (width = 120, height = 90) =>
  draw(width, height, (x, y) => [(255 * x) / width, (255 * y) / height, 120, 255]);

const colorsOf = ({ cells, palette }: Picture) =>
  Array.from(cells, (index) => palette[index]?.color);

function closestGap({ palette }: Picture): number {
  const gap = differenceCiede2000();
  return Math.min(
    ...palette.flatMap((one, at) =>
      palette.slice(0, at).map((other) => gap(one.color, other.color)),
    ),
  );
}

describe('photos', () => {
  test('any pixels give a valid puzzle within the limits, the same each time', async () => {
    const side = fc.integer({ min: 1, max: 30 });
    const options = fc.record({ columns: side, colors: fc.integer({ min: 2, max: 20 }) });
    await fc.assert(
      fc.asyncProperty(side, side, options, fc.string(), async (width, height, options, seed) => {
        const random = seededRandom(seed);
        const pixels = draw(width, height, () => [
          random(256),
          random(256),
          random(256),
          1 + random(400),
        ]);
        const picture = await pictureFromPixels(pixels, options);
        expect(checkPicture(picture)).toEqual(picture);
        expect(picture.columns).toBeLessThanOrEqual(options.columns);
        expect(picture.palette.length).toBeLessThanOrEqual(options.colors);
        expect(new Set(colorsOf(picture).filter(Boolean)).size).toBe(picture.palette.length);
        expect(await pictureFromPixels(pixels, options)).toEqual(picture);
      }),
      { numRuns: 40 },
    );
  });

  test('get a sensible size, and numbered colors at least 5 ΔE00 apart', async () => {
    const picture = await pictureFromPixels(sunset(), { colors: 64, name: 'Sunset' });
    expect(picture).toMatchObject({ name: 'Sunset', columns: 64, rows: 48 });
    expect(picture.palette.slice(0, 3).map(({ label }) => label)).toEqual(['1', '2', '3']);
    expect(closestGap(picture)).toBeGreaterThanOrEqual(5);
  });

  test('get closer colors in fog, rather than fewer than 8', async () => {
    const fog = draw(300, 40, (x) => [140 + x / 12, 140 + x / 12, 140 + x / 12, 255]);
    const picture = await pictureFromPixels(fog, { columns: 30 });
    expect(picture.palette).toHaveLength(8);
    expect(closestGap(picture)).toBeGreaterThanOrEqual(2);
    expect((await pictureFromPixels(fog, { columns: 30, colors: 5 })).palette).toHaveLength(5);
  });

  const grayRamp = (levels: number, darkest = 110) =>
    draw(300, 40, (x) => {
      const gray = darkest + (x * levels) / 300;
      return [gray, gray, gray, 255];
    });

  test('get more contrast in fog', async () => {
    const picture = await pictureFromPixels(grayRamp(32), { columns: 30 });
    expect(picture.palette.length).toBeGreaterThanOrEqual(8);
    expect(picture.palette[0].color > '#a0').toBe(true);
    expect(picture.palette.at(-1).color < '#5c').toBe(true);
  });

  test('get more light and color if they are dull, and stay as they are if they are vivid', async () => {
    const meanOf = async (tint) => {
      const ramp = draw(300, 40, (x) => [40 + tint + x / 4, 40 + x / 4, 40 + x / 4, 255]);
      const colors = colorsOf(await pictureFromPixels(ramp, { columns: 30 })).map(rgbOf);
      const [red, green] = [0, 1].map(
        (at) => colors.reduce((sum, rgb) => sum + rgb[at], 0) / colors.length,
      );
      return { green, tint: red - green };
    };
    const [dull, vivid] = [await meanOf(20), await meanOf(130)];
    expect(dull.green).toBeGreaterThan(100);
    expect(dull.tint).toBeGreaterThan(22);
    expect(Math.abs(vivid.green - 77.5)).toBeLessThan(4);
    expect(Math.abs(vivid.tint - 130)).toBeLessThan(4);
  });

  test('get back the color that haze took', async () => {
    const hazy = draw(300, 40, (x) => (x < 150 ? [135, 95, 95, 255] : [125, 135, 125, 255]));
    const picture = await pictureFromPixels(hazy, { columns: 30, kind: 'photo' });
    const [red, green] = rgbOf(colorsOf(picture)[0]);
    expect(red - green).toBeGreaterThan(70);
  });

  test('keep an eye and a glint that are a quarter of a cell, and no frame', async () => {
    const isSpot = (x, y, left) => x >= left && x < left + 10 && y >= 45 && y < 55;
    const face = draw(200, 100, (x, y) => {
      if (isSpot(x, y, 45) || y === 0) return [30, 10, 0, 255];
      return isSpot(x, y, 145) ? [255, 255, 255, 255] : [210, 130, 70, 255];
    });
    const greens = colorsOf(await pictureFromPixels(face, { columns: 10, kind: 'photo' })).map(
      (color) => rgbOf(color)[1],
    );
    expect(greens[22]).toBeLessThan(40);
    expect(greens[27]).toBeGreaterThan(200);
    expect(greens.filter((green) => Math.abs(green - 130) > 12)).toHaveLength(2);
  });

  test('get 8 colors in pale fog too, where shades look more alike', async () => {
    const picture = await pictureFromPixels(grayRamp(38, 190), { columns: 30 });
    expect(picture.palette).toHaveLength(8);
    expect(closestGap(picture)).toBeGreaterThanOrEqual(2);
  });

  test('lose a white backdrop by themselves, but not a pale sky', async () => {
    const cornerOn = async (ground) => {
      const isBall = (x, y) => Math.hypot(x - 50, y - 50) < 30;
      const ball = draw(100, 100, (x, y) => [...(isBall(x, y) ? [220, 0, 0] : ground), 255]);
      const options = { kind: 'photo', columns: 20, background: 'auto' };
      return (await pictureFromPixels(ball, options)).cells[0];
    };
    expect(await cornerOn([252, 252, 252])).toBe(-1);
    expect(await cornerOn([215, 223, 238])).not.toBe(-1);
  });

  test('stay plain when they are', async () => {
    const { palette } = await pictureFromPixels(grayRamp(4), { columns: 20 });
    expect(palette).toHaveLength(1);
  });

  test('are averaged in linear light', async () => {
    const stripes = draw(400, 400, (x) => (x % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255]));
    const { palette } = await pictureFromPixels(stripes, { columns: 10 });
    expect(palette).toEqual([{ label: '1', color: '#bcbcbc' }]);
  });

  test('lose a faint speck but keep a pupil', async () => {
    const grays: Record<string, number> = { '1,1': 0, '3,1': 0x97 };
    const face = draw(500, 300, (x, y) => {
      const gray = grays[`${Math.floor(x / 100)},${Math.floor(y / 100)}`] ?? 0xa0;
      const grain = (x + y) % 2;
      return [gray, gray, gray + grain, 255];
    });
    const palette = ['#a0a0a0', '#909090', '#000000'];
    const { cells } = await pictureFromPixels(face, { columns: 5, palette });
    expect(Array.from(cells).slice(5, 10)).toEqual([0, 2, 0, 0, 0]);
  });

  test('lose columns rather than pass 256 rows', async () => {
    const picture = await pictureFromPixels(sunset(40, 1024), { columns: 40, colors: 2 });
    expect(picture).toMatchObject({ columns: 10, rows: 256 });
  });

  test('do not vanish for being faint', async () => {
    const faint = draw(4, 1, (x) => [255, 0, 0, x ? 40 : 0]);
    expect((await pictureFromPixels(faint)).cells).toEqual([-1, 0, 0, 0]);
  });
});

describe('pixel art', () => {
  const COLORS = [undefined, '#000000', '#000001', '#ff8800', '#ffffff'];

  function sprite(columns: number, rows: number, scale: number, seed = '') {
    const random = seededRandom(seed);
    const colors = Array.from({ length: columns * rows }, () => COLORS[random(COLORS.length)]);
    const [width, height] = [Math.round(columns * scale), Math.round(rows * scale)];
    const pixels = draw(width, height, (x, y) => {
      const row = Math.floor(((y + 0.5) * rows) / height);
      const color = colors[row * columns + Math.floor(((x + 0.5) * columns) / width)];
      return color ? [...Buffer.from(color.slice(1), 'hex'), 255] : [0, 0, 0, 0];
    });
    return { pixels, colors };
  }

  test('comes through exactly, however it was enlarged', async () => {
    const side = fc.integer({ min: 12, max: 24 });
    const scale = fc.oneof(
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 500, max: 1200 }).map((percent) => percent / 100),
    );
    await fc.assert(
      fc.asyncProperty(side, side, scale, fc.string(), async (columns, rows, scale, seed) => {
        const { pixels, colors } = sprite(columns, rows, scale, seed);
        const picture = await pictureFromPixels(pixels);
        expect(picture).toMatchObject({ columns, rows });
        expect(colorsOf(picture)).toEqual(colors);
      }),
    );
  });

  test('comes through exactly at the limits of size and colors', async () => {
    const picture = await pictureFromPixels(draw(256, 256, (x, y) => [0, 0, (x + y) % 64, 255]));
    expect(picture).toMatchObject({ columns: 256, rows: 256, palette: { length: 64 } });
    expect(colorsOf(picture)[256 + 15]).toBe('#000010');
  });

  test('is not mistaken for an enlargement when it is plain', async () => {
    const halves = draw(16, 16, (x) => [x < 8 ? 0 : 255, 0, 0, 255]);
    const patch = draw(100, 100, (x, y) => [x > 32 && y > 66 ? 0 : 255, 0, 0, 255]);
    expect((await pictureFromPixels(halves)).columns).toBe(16);
    expect((await pictureFromPixels(patch)).columns).toBe(100);
  });

  test('is cropped to whole cells', async () => {
    const { pixels, colors } = sprite(10, 10, 7);
    const crop = { left: 0.21, top: 0, right: 0.79, bottom: 0.01 };
    expect(colorsOf(await pictureFromPixels(pixels, { crop }))).toEqual(colors.slice(2, 8));
  });

  test('obeys columns and colors', async () => {
    const { pixels } = sprite(10, 10, 4);
    expect(await pictureFromPixels(pixels, { columns: 40 })).toMatchObject({
      rows: 40,
      palette: { length: 4 },
    });
    expect((await pictureFromPixels(pixels, { columns: 5 })).rows).toBe(5);
    expect((await pictureFromPixels(pixels, { colors: 2 })).palette).toHaveLength(2);
  });
});

test('a fixed palette keeps its order and numbers, unused colors included', async () => {
  const pixels = { width: 2, height: 1, data: [240, 10, 10, 255, 10, 10, 240, 255] };
  expect(await pictureFromPixels(pixels, { palette: ['00F', '#0f0', '#ff0000'] })).toMatchObject({
    palette: [
      { label: '1', color: '#0000ff' },
      { label: '2', color: '#00ff00' },
      { label: '3', color: '#ff0000' },
    ],
    cells: [2, 0],
  });
});

test.each([
  ['bad-columns', sunset(), { columns: 257 }],
  ['bad-columns', sunset(), { columns: NaN }],
  ['bad-colors', sunset(), { colors: 1 }],
  ['bad-color', sunset(), { palette: ['#fff', 'teal'] }],
  ['bad-crop', sunset(), { crop: { left: 0.5, top: 0, right: 0.5, bottom: 1 } }],
  ['bad-pixels', { ...sunset(), width: 7 }, {}],
  ['all-transparent', draw(3, 3, () => [1, 2, 3, 0]), {}],
  ['cancelled', sunset(), { signal: AbortSignal.abort() }],
])('rejects with %s', async (code, pixels, options) => {
  await expect(pictureFromPixels(pixels, options)).rejects.toMatchObject({ code });
});

test('progress only rises, and ends at 1', async () => {
  const fractions: number[] = [];
  await pictureFromPixels(sunset(), { columns: 256, onProgress: (done) => fractions.push(done) });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions[0]).toBeLessThan(1);
  expect(fractions.at(-1)).toBe(1);
});

test('other tasks run during a conversion, and can cancel it', async () => {
  const controller = new AbortController();
  const onProgress = () => void setTimeout(() => controller.abort());
  const options = { columns: 256, colors: 64, signal: controller.signal, onProgress };
  await expect(pictureFromPixels(sunset(), options)).rejects.toMatchObject({ code: 'cancelled' });
});
