import { expect, test, vi } from 'vitest';
import { CHAPTERS, isOpen, levelOf, LEVELS, starsByLevel } from '../../../src/player/journey.js';
import { fingerprint } from '../../../src/core/random.js';
import { cellsSeen } from '../../../src/games/maze/rules/difficulty.js';
import { buildMaze, layoutOf } from '../../../src/games/maze/rules/maze.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { rules } from '../../../src/games/maze/rules/rules.js';

const PUZZLES = LEVELS.map(({ options }) => options);

test('the 60 levels never change, and each is known again from its game', () => {
  expect(PUZZLES.map((level) => levelOf('maze', rules.options(planFrom(level))))).toEqual(
    Array.from({ length: 60 }, (_, index) => index + 1),
  );
  expect(fingerprint(JSON.stringify(PUZZLES))).toMatchInlineSnapshot(`"1hyt3fnxjs149"`);
});

test('difficulty climbs in each chapter, falls back for the next, and is highest at the end', () => {
  const seen = PUZZLES.map((level) => {
    const maze = buildMaze(planFrom(level));
    return cellsSeen(layoutOf(maze), maze.start, maze.finish);
  });
  expect(Math.max(...seen)).toBe(seen.at(-1));
  const rises = seen.map((count, at) => count > (seen[at - 1] ?? Infinity));
  expect(rises).toEqual(CHAPTERS.flatMap(({ levels }) => levels.map((_, at) => at > 0)));
});

test('a level keeps its most stars, and opens the next', () => {
  const result = (level, score, assisted = false) => ({
    game: 'maze',
    options: PUZZLES[level - 1],
    bestScore: 40,
    score,
    assisted,
  });
  const stars = starsByLevel([result(1, 40), result(1, 5), result(2, 40, true), result(3, 29)]);
  expect(stars.slice(0, 4)).toEqual([3, 2, 1, 0]);
  expect([1, 4, 5].map((level) => isOpen(stars, level))).toEqual([true, true, false]);
});

test('any game can add a chapter, which may be open from the start', async () => {
  vi.resetModules();
  const { gameById } = await import('../../../src/games/registry.js');
  const levels = [{ seed: 'a' }, { seed: 'b' }];
  const chapter = { number: 9, title: '', text: '', levels, isOpenFromStart: true };
  gameById('disks').journey = { chapters: [chapter], starsOf: ({ score }) => score };
  const journey = await import('../../../src/player/journey.js');
  const openAfter = (results) =>
    [60, 61, 62].map((level) => journey.isOpen(journey.starsByLevel(results), level));

  expect(journey.linkToLevel(61)).toBe('#/disks?level=61');
  expect(openAfter([])).toEqual([false, true, false]);
  expect(openAfter([{ game: 'disks', options: levels[0], score: 2 }])).toEqual([false, true, true]);
});
