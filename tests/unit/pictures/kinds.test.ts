import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { pictureFromPixels } from '../../../src/pictures/convert/picture-from-pixels.js';
import { countAreas } from '../support/areas.js';
import { isRecovered, pixelsOf, spoiledSprite, SPOILERS } from '../support/spoiled-sprites.js';

const drawn = (shapes, side = 400) =>
  sharp(Buffer.from(`<svg width="${side}" height="${side}" viewBox="0 0 100 100">${shapes}</svg>`));
const compressed = async (image) => sharp(await image.jpeg({ quality: 70 }).toBuffer());

async function convert(image, options = {}) {
  let judgment;
  const picture = await pictureFromPixels(await pixelsOf(image), {
    ...options,
    onJudged: (found) => (judgment = found),
  });
  return { ...picture, ...judgment, colors: picture.palette.map(({ color }) => color) };
}

const PAPER = '<rect width="100" height="100" fill="#fff"/>';
const FACE = `${PAPER}<g stroke="#000" stroke-width=".6">
  <circle cx="50" cy="50" r="41" fill="#fc0"/><ellipse cx="50" cy="68" rx="19" ry="9" fill="#fff"/></g>
  <circle cx="35.3" cy="36.2" r=".7"/><circle cx="64.1" cy="36.2" r=".7"/>`;

describe('pixel art', () => {
  test.each(Object.keys(SPOILERS))('is recovered after: %s', async (kind) => {
    const { truth, pixels } = await spoiledSprite(kind, 'test');
    expect(isRecovered(await pictureFromPixels(pixels), truth, kind.includes('margin'))).toBe(true);
  });

  test('with few and uneven cells gets its own coarse grid, after shading and compression too', async () => {
    const rows = ['..####..', '.#oooo#.', '#o#oo#o#', '#oooooo#', '#oo##oo#', '.######.'];
    const across = [18, 25, 34, 41, 50, 57, 66, 75, 82];
    const down = [24, 33, 40, 47, 56, 63, 72];
    const cells = rows.flatMap((row, y) =>
      [...row].map((key, x) => {
        const fill = { '.': '#fff', '#': '#143', o: '#6c6' }[key];
        return `<path d="M${across[x]} ${down[y]}H${across[x + 1]}V${down[y + 1]}H${across[x]}z" fill="${fill}"/>`;
      }),
    );
    const shading = `<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".05"/></linearGradient>
      <rect width="100" height="100" fill="url(#g)"/>`;
    const image = (over = '') => drawn(PAPER + cells.join('') + over, 500);
    for (const each of [image(), await compressed(image(shading))]) {
      const picture = await convert(each, { background: 'auto' });
      expect(picture).toMatchObject({ kind: 'pixels', columns: 8, rows: 6 });
      expect(picture.cells.map((color) => 'o#'[color] ?? '.').join('')).toBe(rows.join(''));
    }
  });

  test('is not a drawing whose few straight lines fit a grid', async () => {
    const shapes = `<path d="M52 10H90V90H10V10H48" fill="none" stroke="#aab" stroke-width="3"/>
      <circle cx="50" cy="50" r="15" fill="#f60"/>`;
    expect((await convert(drawn(PAPER + shapes, 300))).kind).toBe('drawing');
  });

  test('can be overruled', async () => {
    const { truth, pixels } = await spoiledSprite('JPEG', 'test');
    expect((await pictureFromPixels(pixels, { kind: 'photo' })).columns).toBeGreaterThan(
      truth.columns,
    );
    await expect(pictureFromPixels(pixels, { kind: 'sketch' })).rejects.toThrow('sketch');
  });
});

describe('a drawing', () => {
  test('gets its own inks, unbroken outlines and its small marks', async () => {
    const face = await convert(drawn(FACE));
    expect(face).toMatchObject({ kind: 'drawing', colors: ['#ffffff', '#ffcc00', '#000000'] });
    expect(face.cells.length).toBeLessThan(3100);
    expect(countAreas(face, '#000000', true)).toBe(4);
    expect(countAreas(face, '#ffffff')).toBe(2);
  });

  test('loses a noisy background, and keeps the same color inside', async () => {
    const face = await convert(await compressed(drawn(FACE)), {
      background: 'auto',
      colorsInside: false,
    });
    expect(face).toMatchObject({ isBackgroundBlank: true, colors: { length: 3 } });
    expect([face.cells[0], face.cells.at(-1)]).toEqual([-1, -1]);
    expect(countAreas(face, face.colors[0])).toBe(1);
  });

  test.each([0.25, 0.4, 1, 2.5])('keeps a line %d wide unbroken, on nothing too', async (width) => {
    const line = `<path d="M9 9C150 20-40 80 90 91" fill="none" stroke="#000" stroke-width="${width}"/>`;
    for (const paper of [PAPER, '']) {
      const picture = await convert(drawn(paper + line));
      expect(picture.colors).toHaveLength(paper ? 2 : 1);
      expect(picture.colors.at(-1) < '#404040').toBe(true);
      expect(countAreas(picture, picture.colors.at(-1), true)).toBe(1);
    }
  });

  test('is found on paper that is unevenly lit', async () => {
    const light =
      '<linearGradient id="g"><stop stop-color="#eee6d8"/><stop offset="1" stop-color="#a8a090"/></linearGradient>';
    const ring =
      '<circle cx="50" cy="50" r="30" fill="none" stroke="#000" opacity=".8" stroke-width=".8"/>';
    const picture = await convert(
      drawn(`${light}<rect width="100" height="100" fill="url(#g)"/>${ring}`),
    );
    expect(picture).toMatchObject({ kind: 'drawing', colors: { length: 2, 0: '#ffffff' } });
  });

  test('is small when it is plain', async () => {
    const flag = await convert(
      drawn('<path d="M0 0H100V100H0z" fill="#06a"/><path d="M0 41H100V60H0z" fill="#fc0"/>'),
    );
    expect(flag.cells.length).toBeLessThan(1100);
  });
});

test('a photo is neither, even when it is enlarged or on white', async () => {
  const random = seededRandom('photo');
  const noise = Uint8Array.from({ length: 40 * 30 * 3 }, () => random(256));
  const photo = () => sharp(noise, { raw: { width: 40, height: 30, channels: 3 } }).resize(400);
  const border = { top: 90, left: 90, bottom: 90, right: 90, background: '#fff' };
  for (const image of [photo(), await compressed(photo()), photo().extend(border)])
    expect((await convert(image, { colors: 2 })).kind).toBe('photo');
});
