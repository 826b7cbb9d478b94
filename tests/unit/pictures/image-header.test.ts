import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readImageHeader } from '../../../src/pictures/decode/image-header.js';

const image = (alpha = 1) =>
  sharp({
    create: { width: 301, height: 77, channels: 4, background: { r: 9, g: 99, b: 199, alpha } },
  });

describe.each([
  ['PNG', image().png()],
  ['JPEG', image().withMetadata().jpeg()],
  ['JPEG', image().jpeg({ progressive: true })],
  ['GIF', image().gif()],
  ['WebP', image().webp()],
  ['WebP', image().webp({ lossless: true })],
  ['WebP', image(0.5).webp()],
  ['AVIF', image().avif({ effort: 0 })],
])('%s, sample %#', (format, encoder) => {
  const encoded = encoder.toBuffer();

  test('tells its size', async () => {
    const header = readImageHeader(await encoded);
    expect(header).toEqual({ format, width: 301, height: 77, isCutShort: false });
  });

  test('is known to be cut short wherever its pixels are cut', async () => {
    const file = await encoded;
    const longestTrailer = 4;
    for (let length = 12; length < file.length - longestTrailer; length++) {
      expect(readImageHeader(file.subarray(0, length))?.isCutShort, `at ${length}`).toBe(true);
    }
  });

  test('is still recognized with any damage past its signature', async () => {
    const file = await encoded;
    const damage = fc.array(fc.tuple(fc.integer({ min: 16, max: file.length - 1 }), fc.nat(255)));
    fc.assert(
      fc.property(damage, (changes) => {
        const damaged = Uint8Array.from(file);
        for (const [at, byte] of changes) damaged[at] = byte;
        return readImageHeader(damaged)?.format === format;
      }),
    );
  });
});
