import { expect, test } from 'vitest';
import { dealFrom } from '../../../src/games/disks/rules/deal.js';

function dealt(seed: string, length: number) {
  const deal = dealFrom(seed);
  return Array.from({ length }, (_, turn) => deal(turn));
}

// Saves and links depend on this deal. If it changes, mend the code and not the test.
test('a seed gives the same disks for good', () => {
  const disks = dealt('golden', 12);
  expect(disks.map(({ radius }) => radius)).toEqual([
    12, 17, 30, 38, 32, 27, 22, 27, 17, 22, 41, 35,
  ]);
  expect(disks.map(({ color }) => color)).toEqual([6, 7, 10, 2, 6, 10, 1, 4, 12, 14, 7, 5]);
});

test('a turn has the same disk in whatever order turns are asked for', () => {
  const deal = dealFrom('order');
  expect([4, 3, 2, 1, 0].map(deal).reverse()).toEqual(dealt('order', 5));
});

test.each([
  ['radius', 10, 44],
  ['color', 0, 14],
] as const)('the %s is even over %i to %i', (field, least, most) => {
  const kinds = most - least + 1;
  const counts = new Map<number, number>();
  for (const { [field]: value } of dealt('even', 1000 * kinds)) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  expect(counts.size).toBe(kinds);
  for (let value = least; value <= most; value++) {
    expect(Math.abs(counts.get(value)! - 1000)).toBeLessThan(120);
  }
});
