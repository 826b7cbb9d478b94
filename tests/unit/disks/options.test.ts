import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseOptions } from '../../../src/core/options.js';
import {
  diskParsers,
  LEAST_TICKS,
  MOST_TICKS,
  optionsOf,
  puzzleFrom,
} from '../../../src/games/disks/rules/options.js';

function read(given: Record<string, unknown>) {
  const { options, errors } = parseOptions(diskParsers, { seed: 'test', ...given });
  return { puzzle: puzzleFrom(options), codes: [...errors.values()].map(({ code }) => code) };
}

const classic = (ticks: number) => ({ seed: 'test', mode: 'classic' as const, ticks });

test.each([
  [undefined, 50],
  [1, 10],
  [' 2.5 ', 25],
  ['2,5', 25],
  ['1.26', 13],
  ['8s', 80],
  ['8 Seconds', 80],
  ['3600', 36_000],
  [' OFF ', 0],
])('a time limit of %j is %i ticks', (limit, ticks) => {
  expect(read({ 'time-limit': limit })).toEqual({ puzzle: classic(ticks), codes: [] });
});

test.each([0, '0.99', '-3', '3601', '5 min', 'soon', Infinity, NaN])(
  'a time limit of %o is reported, and the default applies',
  (limit) => {
    expect(read({ 'time-limit': limit })).toEqual({
      puzzle: classic(50),
      codes: ['bad-time-limit'],
    });
  },
);

test('zen has no clock, whatever the time limit says', () => {
  const { options } = parseOptions(diskParsers, { mode: ' Zen', 'time-limit': '3' });
  expect(options).toEqual({ mode: 'zen' });
  expect(optionsOf(puzzleFrom({ ...options, seed: 'a' }))).toEqual({ mode: 'zen', seed: 'a' });
});

test('only Fit has a difficulty, which is medium unless it is named', () => {
  const fit = { seed: 'test', mode: 'fit', ticks: 0 };
  expect(read({ mode: 'FIT', difficulty: ' Hard' }).puzzle).toEqual({ ...fit, difficulty: 'hard' });
  expect(read({ mode: 'fit', difficulty: 'expert' })).toEqual({
    puzzle: { ...fit, difficulty: 'medium' },
    codes: ['bad-attribute'],
  });
  expect(parseOptions(diskParsers, { difficulty: 'hard' }).options).toEqual({});
});

test('an unknown mode is reported, and the default applies', () => {
  expect(read({ mode: 'hard' })).toEqual({ puzzle: classic(50), codes: ['bad-attribute'] });
});

test('the options of a puzzle give that very puzzle again', () => {
  const anyTicks = fc.oneof(fc.constant(0), fc.integer({ min: LEAST_TICKS, max: MOST_TICKS }));
  const property = fc.property(anyTicks.map(classic), (puzzle) => {
    expect(read(optionsOf(puzzle))).toEqual({ puzzle, codes: [] });
  });
  fc.assert(property, { numRuns: 500 });
});
