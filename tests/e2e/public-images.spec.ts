// Images that other people's software made. They are not in the repository: PLAYTAGS_IMAGES names
// their folder, whose SOURCES.md says where each is from and what it should give.
import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { pictureFromPixels } from '../../src/pictures/convert/picture-from-pixels.js';
import { rgbOf } from '../../src/pictures/model/colors.js';
import { pixelsOf } from '../unit/support/spoiled-sprites.js';
import { colorsOf, distance, test, type Converted } from './support/converter.js';

const root = process.env.PLAYTAGS_IMAGES ?? '';
test.skip(!root, 'Set PLAYTAGS_IMAGES to the folder of public test images.');

const read = (path: string) => readFileSync(join(root, path));

function filesIn(folder: string, pattern = /\./): string[] {
  const names = readdirSync(join(root, folder)).filter((name) => pattern.test(name));
  expect(names, `${pattern} in ${folder}`).not.toHaveLength(0);
  return names.map((name) => `${folder}/${name}`);
}

/** A file as libvips shows it: upright, in sRGB, the first frame. */
const shown = (path: string) => sharp(read(path)).autoOrient().toColorspace('srgb');

/** Compares a picture with the one that is made of libvips's pixels of a file. */
async function expectToShow(picture: Converted, path: string, tolerance = 12) {
  const expected = await pictureFromPixels(await pixelsOf(shown(path)));
  expect([picture.columns, picture.rows], path).toEqual([expected.columns, expected.rows]);
  const rgba = colorsOf(expected as Converted).flatMap((color) =>
    color ? [...rgbOf(color), 255] : [0, 0, 0, 0],
  );
  expect.soft(distance(picture, Uint8Array.from(rgba)), path).toBeLessThan(tolerance);
}

/** 1 if two series rise and fall together, whatever their level and contrast. */
function correlation(one: number[], other: number[]): number {
  const [a, b] = [one, other].map((values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  });
  return (
    a.reduce((sum, value, at) => sum + value * b[at], 0) / (Math.hypot(...a) * Math.hypot(...b))
  );
}

test('every EXIF orientation gives the same upright picture', async ({ convert }) => {
  for (const path of filesIn('exif')) {
    await expectToShow(await convert(read(path)), path.replace(/_\d/, '_1'));
  }
});

test('every PngSuite file opens, and equals its interlaced twin', async ({ convert }) => {
  const pictures = new Map<string, Converted>();
  for (const path of filesIn('pngsuite')) pictures.set(path, await convert(read(path)));
  for (const path of filesIn('pngsuite', /^(bas|s\d\d)i/)) {
    expect(pictures.get(path), path).toEqual(pictures.get(path.replace(/(\/...)i/, '$1n')));
  }
});

test('photos look like themselves', async ({ convert }) => {
  for (const path of filesIn('photos')) {
    const picture = await convert(read(path));
    const small = shown(path).removeAlpha().resize(picture.columns, picture.rows, { fit: 'fill' });
    const channels = colorsOf(picture).flatMap((color) => rgbOf(color!));
    expect
      .soft(correlation(channels, [...(await small.raw().toBuffer())]), path)
      .toBeGreaterThan(0.85);
  }
});

test('a photo in haze is not taken for a drawing', async () => {
  for (const path of filesIn('photos')) {
    const hazy = await pixelsOf(shown(path).linear(0.4, 90));
    let kind;
    await pictureFromPixels(hazy, { background: 'auto', onJudged: (found) => (kind = found.kind) });
    expect.soft(kind, path).toBe('photo');
  }
});

test('the cat is the same cat in every encoding', async ({ convert }) => {
  for (const path of filesIn('formats', /^chelsea-/)) {
    const picture = await convert(read(path));
    const original = /gray|contrast/.test(path) ? path : 'photos/chelsea.png';
    // Chromium ignores the inks' profile, so CMYK colors are only roughly right.
    await expectToShow(picture, original, path.includes('cmyk') ? 25 : undefined);
    expect(picture.palette.length, path).toBeGreaterThanOrEqual(8);
  }
});

test('the low-contrast cat gets 8 colors at any size', async ({ convert }) => {
  const file = read('formats/chelsea-low-contrast.png');
  for (const columns of [24, 32, 48, 64, 128]) {
    const { palette } = await convert(file, { columns });
    expect(palette.length, `${columns} columns`).toBeGreaterThanOrEqual(8);
  }
});

test('other formats open upright, in sRGB, at their first frame', async ({ convert }) => {
  for (const path of filesIn('formats', /^(?!chelsea-).*\.(?!bmp|heic)\w+$/)) {
    await expectToShow(await convert(read(path)), path);
  }
});

test('transparent parts are blank cells', async ({ convert }) => {
  for (const path of filesIn('formats', /^plum|alpha/)) {
    expect((await convert(read(path))).cells[0], path).toBe(-1);
  }
});

test('an indexed BMP opens', async ({ convert }) => {
  for (const path of filesIn('formats', /\.bmp$/)) {
    expect((await convert(read(path))).palette.length, path).toBeGreaterThan(1);
  }
});

test('HEIC, which Chromium cannot decode, is named along with a way out', async ({ convert }) => {
  for (const path of filesIn('formats', /\.heic$/)) {
    await expect(convert(read(path))).rejects.toThrow(/^heic-unsupported: .*HEIC.*JPEG/);
  }
});
