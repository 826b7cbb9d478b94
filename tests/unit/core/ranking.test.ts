import { expect, test } from 'vitest';
import { byRank, isNewBest } from '../../../src/core/ranking.js';

const result = (id, fields) => ({
  id,
  game: 'maze',
  variant: 'square/5x5',
  elapsedMs: 1000,
  assisted: false,
  endedAt: 0,
  ...fields,
});

const BEST_FIRST = [
  result('short and quick', { score: 40, bestScore: 40, elapsedMs: 500 }),
  result('long', { score: 90, bestScore: 90 }),
  result('long with a slip', { score: 89, bestScore: 90 }),
  result('older', { score: 120 }),
  result('older and lower', { score: 30 }),
  result('assisted', { score: 40, bestScore: 40, assisted: true }),
];

test('mazes rank by their share of the best score and then by time, and older results stay', () => {
  expect([...BEST_FIRST].reverse().sort(byRank)).toEqual(BEST_FIRST);
});

test('a new best has to beat every earlier result of its variant, and at least one', () => {
  const [best, second, ...others] = BEST_FIRST;
  expect(isNewBest(best, BEST_FIRST)).toBe(true);
  expect(isNewBest(second, [best, ...others])).toBe(false);
  expect(isNewBest(second, [{ ...best, variant: 'hex/5x5' }, ...others])).toBe(true);
  expect(isNewBest(best, [])).toBe(false);
  expect(isNewBest({ ...best, ranked: false }, others)).toBe(false);
});
