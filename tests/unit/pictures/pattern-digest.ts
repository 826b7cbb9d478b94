import { fingerprint } from '../../../src/core/random.js';
import { generatePicture } from '../../../src/pictures/patterns/generate-picture.js';

const SEED_COUNTS = { small: 150, medium: 60, large: 40 };

/** One text for the cells and colors of many seeds. It runs in browsers too. */
export function digestOf(pattern, size): string {
  const prints = Array.from({ length: SEED_COUNTS[size] }, (_, seed) => {
    const { columns, palette, cells } = generatePicture({ pattern, size, seed: String(seed) });
    return fingerprint(JSON.stringify([columns, palette, cells]));
  });
  return fingerprint(prints.join());
}
