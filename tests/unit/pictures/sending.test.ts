import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { packBytes } from '../../../src/core/packing.js';
import { seededRandom } from '../../../src/core/random.js';
import {
  formatPicture,
  packPicture,
  parsePicture,
  pictureFromPixels,
  unpackPicture,
} from '../../../src/entries/color.js';
import { hexOf } from '../../../src/pictures/model/colors.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { pixelsOf } from '../support/spoiled-sprites.js';

const LABELS = ['1', '2', 'a', 'aa', '"', '🇺', '🇦', '👍🏽', '\\', '<'];
const anyPicture = fc
  .record({
    name: fc.constantFrom('', 'Été “1”', '</svg> "x"'),
    columns: fc.integer({ min: 1, max: 9 }),
    rows: fc.integer({ min: 1, max: 9 }),
    labels: fc.shuffledSubarray(LABELS, { minLength: 1 }),
    seed: fc.string(),
  })
  .map(({ labels, seed, ...rest }) => {
    const random = seededRandom(seed);
    const palette = labels.map((label) => ({
      label,
      color: hexOf([random(256), 0, 9]),
      ...(random(2) && { name: 'Sea // green' }),
    }));
    const cells = Array.from({ length: rest.columns * rest.rows }, (_, cell) =>
      cell ? random(labels.length + 1) - 1 : 0,
    );
    return { ...rest, palette, cells };
  });

test('a picture comes back the same from a link and from a file', async () => {
  await fc.assert(
    fc.asyncProperty(anyPicture, async (picture) => {
      const packed = await packPicture(picture);
      expect(packed).toMatch(/^[\w-]+$/);
      expect(await unpackPicture(packed)).toEqual(picture);
      expect(parsePicture(formatPicture(picture))).toEqual(picture);
    }),
  );
});

test('a packed picture that is cut or altered is refused', async () => {
  const packed = await packPicture(galleryPicture('tulip'));
  for (let at = 3; at < packed.length - 1; at += 3) {
    const altered = packed.slice(0, at) + (packed[at] === 'A' ? 'B' : 'A') + packed.slice(at + 1);
    for (const text of [packed.slice(0, at), altered])
      await expect(unpackPicture(text)).rejects.toThrow('cut short or altered');
  }
  await expect(unpackPicture(packed.replace('p1', 'p2'))).rejects.toThrow('newer');
});

test('unpacking stops at the limits', async () => {
  await expect(unpackPicture(`p1_${await packBytes(new Uint8Array(50_000_000))}`)).rejects.toThrow(
    'cut short',
  );
  const wide = new TextEncoder().encode(`["",300,1,["f00"]]\n${'\x03'.repeat(300)}`);
  await expect(unpackPicture(`p1_${await packBytes(wide)}`)).rejects.toThrow('300×1');
});

test('a busy photo of 48×32 cells and 16 colors packs into at most 1,200 letters', async () => {
  const random = seededRandom('photo');
  const noise = Uint8Array.from({ length: 3 * 24 * 16 }, () => random(256));
  const photo = sharp(noise, { raw: { width: 24, height: 16, channels: 3 } }).resize(96, 64);
  const picture = await pictureFromPixels(await pixelsOf(photo), { columns: 48, colors: 16 });
  expect((await packPicture(picture)).length).toBeLessThanOrEqual(1200);
});
