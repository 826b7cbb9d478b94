import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint, seededRandom } from '../../../src/core/random.js';

function draws(seed: string, limit: number, length: number): number[] {
  const random = seededRandom(seed);
  return Array.from({ length }, () => random(limit));
}

// Saves and links depend on these numbers. If they change, mend the code and not the test.
test.each([
  ['', [3538040439, 2752526727, 31493374, 955694398]],
  ['golden', [252385896, 1947067322, 906695627, 2035223044]],
  ['Golden', [818114957, 1221507535, 3789453814, 1957249297]],
  ['Größe 🧩', [2034013934, 3723220642, 3947345942, 4095719107]],
])('the seed “%s” gives the same numbers for good', (seed, numbers) => {
  expect(draws(seed, 2 ** 32, 4)).toEqual(numbers);
});

test('a fingerprint stays the same for good', () => {
  expect(fingerprint('playtags')).toBe('1g7rzdq1cmo6wj');
});

test('draws are whole numbers below the limit', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1 }), (seed, limit) => {
    const isInRange = (draw: number) => Number.isInteger(draw) && draw >= 0 && draw < limit;
    expect(draws(seed, limit, 50).every(isInRange)).toBe(true);
  });
  fc.assert(property);
});

test.each([
  ['one seed', () => draws('even', 10, 20_000)],
  ['seeds in a row', () => Array.from({ length: 20_000 }, (_, n) => draws(`${n}`, 10, 1)[0])],
])('draws from %s are even', (_, draw) => {
  const digits = draw();
  for (let digit = 0; digit < 10; digit++) {
    const share = digits.filter((each) => each === digit).length / digits.length;
    expect(Math.abs(share - 0.1)).toBeLessThan(0.008);
  }
});
