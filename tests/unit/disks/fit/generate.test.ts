import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../src/core/random.js';
import { generateFit } from '../../../../src/entries/disks.js';
import { createDefinition } from '../../../../src/games/disks/definition.js';
import { generate } from '../../../../src/games/disks/rules/fit/generate.js';
import { RADII } from '../../../../src/games/disks/rules/fit/sizes.js';
import { gameError } from '../../support/errors.js';
import { randomBotShare, snugBotWins, SNUGNESS } from './bots.js';
import { digestOf } from './digest.js';
import { startFit, winsByFinger, winsByNooks } from './play.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => `seed ${index}`);
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

describe.each([
  { difficulty: 'easy', count: 4, snug: [0.8, 1], random: [0.3, 1], digest: '1y13yph1rmltl9' },
  {
    difficulty: 'medium',
    count: 7,
    snug: [0.25, 0.8],
    random: [0.01, 0.2],
    digest: '1tu65sf18hvaiw',
  },
  { difficulty: 'hard', count: 10, snug: [0, 0.1], random: [0, 0.02], digest: '1yx5pvh5woc5p' },
])('$difficulty', ({ difficulty, count, snug, random, digest }) => {
  const sessions = () => SEEDS.map((seed) => startFit({ seed, difficulty }));
  const layouts = () => sessions().map(({ state }) => state);

  function expectWithin(value, [least, most]) {
    expect(value).toBeGreaterThanOrEqual(least);
    expect(value).toBeLessThanOrEqual(most);
  }

  test('its seeds never change', () => {
    expect(digestOf(difficulty)).toBe(digest);
  });

  test('the solution lies clear of the stones and the walls, at whole numbers', () => {
    for (const { stones, solution } of layouts()) {
      expect(solution).toHaveLength(count);
      expect(RADII).toEqual(expect.arrayContaining(solution.map(({ radius }) => radius)));
      const all = [...stones, ...solution];
      const faulty = all.filter(
        ({ x, y, radius }, index) =>
          ![x, y, radius].every(Number.isInteger) ||
          Math.min(x, y, 400 - x, 300 - y) < radius ||
          all.slice(0, index).some((b) => Math.hypot(x - b.x, y - b.y) < radius + b.radius),
      );
      expect(faulty).toEqual([]);
    }
  });

  test.each(Object.keys(SNUGNESS))('the snug bot, by %s, wins its share', (name) => {
    expectWithin(mean(layouts().map((layout) => snugBotWins(layout, SNUGNESS[name]))), snug);
  });

  test('the random bot wins its share', () => {
    const dice = seededRandom('the random bot');
    expectWithin(mean(layouts().map((layout) => randomBotShare(layout, dice, 15))), random);
  });

  test.each([3, 5, 7])('fingers that miss by %i units win, in any order', (miss) => {
    const dice = seededRandom('fingers');
    const lost = sessions().filter((session) => !winsByFinger(session, miss, dice));
    expect(lost.map(({ puzzle }) => puzzle.seed)).toEqual([]);
  });

  test('the nooks alone win', () => {
    const lost = sessions().filter((session) => !winsByNooks(session));
    expect(lost.map(({ puzzle }) => puzzle.seed)).toEqual([]);
  });
});

test('generateFit gives the puzzle of the tag, however its options are spelled', () => {
  const { stones, solution } = startFit({ seed: '7', difficulty: 'easy' }).state;
  expect(generateFit({ seed: 7, difficulty: ' Easy' })).toEqual({ stones, solution });
  expect(Object.keys(stones[0])).toEqual(['x', 'y', 'radius']);
  expect(Object.keys(solution[0])).toEqual(['x', 'y', 'radius']);
});

test('without options it gives a new medium puzzle, and a bad difficulty is refused', () => {
  expect(generateFit().solution).toHaveLength(7);
  expect(generateFit()).not.toEqual(generateFit());
  expect(() => generateFit({ difficulty: 'expert' })).toThrow(gameError('bad-attribute'));
});

test('the work pauses between candidates, and its progress only rises', () => {
  const progress = [...generate('slices', 'hard')];
  expect(progress.length).toBeGreaterThan(3);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

test('a puzzle is made in slices that can be cancelled, and the second time at once', async () => {
  const { createPuzzle } = createDefinition();
  const options = { mode: 'fit', difficulty: 'easy', seed: 'twice' };
  await expect(createPuzzle(options, { signal: AbortSignal.abort() })).rejects.toThrow(
    gameError('cancelled'),
  );
  const puzzle = await createPuzzle(options, {});
  expect(createPuzzle(options, {})).toEqual(puzzle);
});
