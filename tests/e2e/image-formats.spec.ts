import { expect } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import { pictureFromPixels } from '../../src/pictures/convert/picture-from-pixels.js';
import { colorsOf, distance, test, type Converted } from './support/converter.js';

function draw(width: number, height: number, rgbaAt: (x: number, y: number) => number[]): Sharp {
  const data = Buffer.alloc(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    data.set(rgbaAt(at % width, Math.floor(at / width)), at * 4);
  }
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** No turn or flip of it looks the same. */
const scene = (width = 320, height = 240) =>
  draw(width, height, (x, y) => [40 + (180 * x) / width, 40 + (180 * y) / height, 90, 255]);

const cellsOf = (image: Sharp, { columns, rows }: Converted) =>
  image.resize(columns, rows, { fit: 'fill' }).ensureAlpha().raw().toBuffer();

async function expectScene(picture: Converted, tolerance = 8) {
  expect([picture.columns, picture.rows]).toEqual([64, 48]);
  expect(distance(picture, await cellsOf(scene(), picture))).toBeLessThan(tolerance);
}

async function sceneAsBmp(): Promise<Buffer> {
  const pixels = (await scene().flop().removeAlpha().raw().toBuffer()).reverse();
  const header = Buffer.alloc(54);
  header.write('BM');
  const fields = { 2: 54 + pixels.length, 10: 54, 14: 40, 18: 320, 22: 240, 26: 1 | (24 << 16) };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, pixels]);
}

const FORMATS: Record<string, () => Promise<Buffer>> = {
  PNG: () => scene().png().toBuffer(),
  'PNG, interlaced': () => scene().png({ progressive: true }).toBuffer(),
  'PNG, indexed': () => scene().png({ palette: true }).toBuffer(),
  'PNG, 16 bits': () => scene().toColorspace('rgb16').png().toBuffer(),
  'PNG, Display P3': () => scene().withIccProfile('p3').png().toBuffer(),
  JPEG: () => scene().jpeg().toBuffer(),
  'JPEG, progressive': () => scene().jpeg({ progressive: true }).toBuffer(),
  WebP: () => scene().webp().toBuffer(),
  'WebP, lossless': () => scene().webp({ lossless: true }).toBuffer(),
  'WebP, extended': () => scene().withMetadata().webp().toBuffer(),
  AVIF: () => scene().avif({ effort: 0 }).toBuffer(),
  GIF: () => scene().gif({ effort: 1 }).toBuffer(),
  BMP: sceneAsBmp,
};

for (const [kind, encode] of Object.entries(FORMATS)) {
  test(`${kind}: opens under any name and type, but not cut short`, async ({ convert }) => {
    const file = await encode();
    const picture = await convert(file, { fileName: 'my.cat.txt', type: 'image/svg+xml' });
    await expectScene(picture);
    expect(picture.name).toBe('my.cat');
    for (const length of [24, file.length >> 1, file.length - 20]) {
      await expect(convert(file.subarray(0, length))).rejects.toThrow(
        `image-cut-short: This ${kind.split(',')[0]} `,
      );
    }
  });
}

test('a CMYK JPEG opens', async ({ convert }) => {
  // Chromium ignores the inks' profile, so the colors are only roughly right.
  await expectScene(await convert(await scene().toColorspace('cmyk').jpeg().toBuffer()), 35);
});

test('a gray JPEG stays gray', async ({ convert }) => {
  const file = await scene().toColorspace('b-w').jpeg().toBuffer();
  const picture = await convert(file);
  for (const { color } of picture.palette) expect(color).toMatch(/^#(..)\1\1$/);
  expect([picture.cells[0], picture.cells.at(-1)]).toEqual([picture.palette.length - 1, 0]);
});

test('a JPEG with a video appended, as phones make, opens', async ({ convert }) => {
  await expectScene(await convert(Buffer.concat([await FORMATS.JPEG(), Buffer.alloc(999, 0xff)])));
});

test('every EXIF orientation comes out upright', async ({ convert }) => {
  for (let orientation = 1; orientation <= 8; orientation++) {
    const file = await scene().withMetadata({ orientation }).jpeg().toBuffer();
    const picture = await convert(file);
    expect(picture.columns > picture.rows).toBe(orientation < 5);
    expect(distance(picture, await cellsOf(sharp(file).autoOrient(), picture))).toBeLessThan(8);
  }
});

test('48 megapixels convert on a small canvas', async ({ convert, page }) => {
  const canvasAreas = await page.evaluateHandle(() => {
    const areas: number[] = [];
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args: unknown[]) {
      areas.push(this.canvas.width * this.canvas.height);
      Reflect.apply(drawImage, this, args);
    };
    return areas;
  });
  await expectScene(await convert(await scene().resize(8000, 6000).jpeg().toBuffer()));
  const areas = await canvasAreas.jsonValue();
  expect(areas).not.toHaveLength(0);
  expect(Math.max(...areas)).toBeLessThanOrEqual(16_777_216);
});

for (const [width, height, columns, rows] of [
  [40_000, 30, 256, 1],
  [30, 40_000, 1, 256],
  [5000, 300, 226, 14],
  [1, 1, 1, 1],
  [3, 2, 3, 2],
]) {
  test(`${width}×${height} pixels give what they give in Node`, async ({ convert }) => {
    const image = scene(width, height);
    const data = await image.raw().toBuffer();
    const picture = await convert(await image.png().toBuffer());
    expect(picture).toMatchObject({ columns, rows });
    expect(picture).toEqual(await pictureFromPixels({ width, height, data }, { name: 'image' }));
  });
}

test('transparent parts are blank, and do not darken their neighbors', async ({ convert }) => {
  const image = draw(1003, 700, (x, y) => (x < 500 ? [0, 0, 0, 0] : [255, 200, y % 90, 255]));
  const picture = await convert(await image.png().toBuffer(), { columns: 9 });
  expect(
    picture.cells
      .slice(0, 9)
      .map((color) => color >= 0)
      .indexOf(true),
  ).toBe(4);
  for (const { color } of picture.palette) expect(color).toMatch(/^#ffc8/);
});

test('an enlarged sprite comes back exactly, unless told otherwise', async ({ convert }) => {
  const sprite = () => draw(16, 12, (x, y) => [(x * y) % 5, 100, 60 * (x % 3), x + y ? 255 : 0]);
  const original = await convert(await sprite().png().toBuffer());
  expect(colorsOf(original).slice(0, 3)).toEqual([undefined, '#00643c', '#006478']);
  for (const width of [32, 500, 1600]) {
    const file = await sprite().resize({ width, kernel: 'nearest' }).png().toBuffer();
    expect(await convert(file)).toEqual(original);
    expect(await convert(file, { columns: 32 })).toMatchObject({ columns: 32, rows: 24 });
  }
});

test('a crop takes that part of the image', async ({ convert }) => {
  const crop = { left: 0.5, top: 0.25, right: 1, bottom: 0.75 };
  const picture = await convert(await FORMATS.PNG(), { crop });
  const part = scene().extract({ left: 160, top: 60, width: 160, height: 120 });
  expect(distance(picture, await cellsOf(part, picture))).toBeLessThan(8);
});

const DISK = '<circle cx="10" cy="10" r="9" fill="#e11d48"/>';
const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
const SVG = `<svg ${XMLNS} viewBox="0 0 40 20">${DISK}</svg>`;

test('an SVG opens however it states its size', async ({ convert }) => {
  const picture = await convert(SVG, { columns: 40 });
  expect(picture).toMatchObject({ rows: 20, palette: [{ color: '#e11d48' }] });
  expect([picture.cells[410], picture.cells[430]]).toEqual([0, -1]);
  for (const file of [
    `<svg ${XMLNS} width="40px" height='20'>${DISK}</svg>`,
    `<svg width="100%" height="100%"\nviewBox="0,0,40,20">${DISK}</svg>`,
    `<?xml version="1.0"?>\n<!-- <svg> -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n${SVG}`,
    Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${SVG}`, 'utf16le'),
  ]) {
    expect(await convert(file, { columns: 40 })).toEqual(picture);
  }
});

test('an SVG with no size opens whole, wherever its drawing is', async ({ convert }) => {
  for (const [x, radius] of [
    [10, 8],
    [-300, 200],
    [3000, 900],
  ]) {
    const circle = `<circle cx="${x}" cy="${x}" r="${radius}" fill="#26c"/>`;
    const { cells } = await convert(
      `<!-- Made by hand -->\n<?xml version="1.0"?><svg ${XMLNS}>${circle}</svg>`,
    );
    expect(cells.filter((color) => color === 0).length / cells.length).toBeCloseTo(Math.PI / 4, 1);
  }
});

test('an SVG opens if the CSP allows any way, and says so if not', async ({
  convert,
  page,
  site,
}) => {
  await page.goto(`${site.url}?img-src=blob:`);
  expect((await convert(SVG)).palette).toHaveLength(1);
  await page.goto(`${site.url}?img-src='self'`);
  await expect(convert(SVG)).rejects.toThrow('svg-blocked');
  await expectScene(await convert(await FORMATS.PNG()));
});

test('a picture file opens in any encoding, named after the file', async ({ convert }) => {
  const text = '\ufeff{ "palette": { "é": "F00" },\r\n"rows": ["é."] }';
  for (const file of [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    expect(await convert(file, { fileName: 'dot.png' })).toEqual({
      name: 'dot',
      columns: 2,
      rows: 1,
      palette: [{ label: 'é', color: '#ff0000' }],
      cells: [0, -1],
    });
  }
});

test('a file that cannot be a puzzle is refused with its cause', async ({ convert }) => {
  const overstated = await FORMATS.PNG();
  overstated.writeUInt32BE(600_000, 16);
  const heic = Buffer.from(
    (await FORMATS.AVIF()).toString('latin1').replace(/avif|av01/g, 'heic'),
    'latin1',
  );
  const refusals: [Buffer | string, string][] = [
    ['', 'empty-file'],
    ['BMW parts, a shopping list', 'not-an-image'],
    [`<!doctype html><body>${SVG}`, 'not-an-image'],
    [Buffer.alloc(51 * 2 ** 20), 'file-too-large'],
    [overstated, 'image-too-large: This image is 600000×240'],
    [(await FORMATS.PNG()).fill(99, 24, 26), 'image-damaged: This PNG'],
    [SVG.slice(0, -9), 'image-damaged: This SVG'],
    ['// A dot\n{ "palette": { "R": "f00" } "rows": ["R"] }', 'picture-syntax'],
    [heic, 'heic-unsupported'],
    [
      await draw(400, 300, () => [9, 9, 9, 0])
        .png()
        .toBuffer(),
      'all-transparent',
    ],
    ['{ "palette": { "R": "f00" }, "rows": ["RR", "R", "RR"] }', 'ragged-row: Row 2'],
  ];
  for (const [file, error] of refusals) await expect(convert(file)).rejects.toThrow(error);
});

test('fetching names the file, or the reason it failed', async ({ page, site }) => {
  site.files.set('/pets/my cat.png', 'purr').set('/huge', Buffer.alloc(51 * 2 ** 20));
  const fetched = (url: string) =>
    page.evaluate(
      (url) =>
        window.converter.fetchBlob(url).then(
          async (file) => `${file.name}: ${await file.text()}`,
          (error) => error.code,
        ),
      url,
    );
  expect(await fetched('pets/my%20cat.png?size=a/b#top')).toBe('my cat.png: purr');
  expect(await fetched('missing.png')).toBe('http-error');
  expect(await fetched('hang-up')).toBe('unreachable');
  expect(await fetched('huge')).toBe('file-too-large');
});

test('every step can be cancelled, and the image converted again', async ({ page, site }) => {
  site.files.set('/photo', await FORMATS.JPEG());
  const outcomes = await page.evaluate(async () => {
    const { fetchBlob, openSource, convertImage } = window.converter;
    const cancelled = (start: (signal: AbortSignal) => Promise<unknown>) => {
      const controller = new AbortController();
      const running = start(controller.signal);
      controller.abort();
      return running.catch((error) => error.code);
    };
    const blob = await fetchBlob('photo');
    const source = await openSource(blob);
    if (!('image' in source)) return [];
    return [
      await cancelled((signal) => fetchBlob('photo', signal)),
      await cancelled((signal) => openSource(blob, signal)),
      await cancelled((signal) => convertImage(source.image, { signal })),
      (await convertImage(source.image)).name,
    ];
  });
  expect(outcomes).toEqual(['cancelled', 'cancelled', 'cancelled', 'photo']);
});
