import { expect, test } from 'vitest';
import { KeptResults } from '../../../src/core/kept-results.js';
import { runAtOnce } from '../../../src/core/work.js';

function* giving(result) {
  yield 0;
  return result;
}

test('work is done once, and the result that was used longest ago goes first', () => {
  const kept = new KeptResults(2);
  const make = (key, result) => runAtOnce(kept.make(key, giving(result)));
  expect([make('a', 1), make('b', 2), make('a', 3), make('c', 4)]).toEqual([1, 2, 1, 4]);
  expect(['a', 'b', 'c'].map((key) => kept.find(key))).toEqual([1, undefined, 4]);
});
