import fc from 'fast-check';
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
import { hexOf } from '../../../src/pictures/colors.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';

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

test('even noise of 48×32 cells and 16 colors packs into under 1,250 letters', async () => {
  const random = seededRandom('photo');
  const data = Array.from({ length: 4 * 48 * 32 }, (_, at) => (at % 4 === 3 ? 255 : random(256)));
  const picture = await pictureFromPixels({ width: 48, height: 32, data }, { colors: 16 });
  expect((await packPicture(picture)).length).toBeLessThan(1250);
});
