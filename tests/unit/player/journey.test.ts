import { expect, test } from 'vitest';
import { fingerprint, seededRandom } from '../../../src/core/random.js';
import { generateMaze } from '../../../src/entries/maze.js';
import { cellsSeen } from '../../../src/games/maze/rules/difficulty.js';
import { layoutOf } from '../../../src/games/maze/rules/maze.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import {
  CHAPTERS,
  isOpen,
  keyTo,
  levelOf,
  LEVELS,
  linkToLevel,
  standingOf,
  starsByLevel,
} from '../../../src/player/journey.js';
import { openStores } from '../../../src/storage/stores.js';
import { randomBotShare } from '../disks/fit/bots.js';
import { startFit, wayOf, winFit } from '../disks/fit/play.js';

const PUZZLES = LEVELS.map(({ options }) => options);
const [PICTURES, FIT, EXPERT] = CHAPTERS.slice(8).map(({ levels }) => levels);

const mazeOf = (options) => generateMaze(planFrom(options));
const seenFromStart = (maze) => cellsSeen(layoutOf(maze), maze.start, maze.finish);
const seenFromFinish = (maze) => cellsSeen(layoutOf(maze), maze.finish, maze.start);
const expectToClimb = (figures) =>
  expect(figures).toEqual([...new Set(figures)].sort((a, b) => a - b));

/** Results for these levels, which were finished in this order. */
const finishes = (...levels) =>
  levels.map((level, endedAt) => ({
    game: LEVELS[level - 1].game.id,
    options: PUZZLES[level - 1],
    earnedStars: 3,
    endedAt,
  }));
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

test('the levels never change', () => {
  expect(fingerprint(JSON.stringify(PUZZLES.slice(0, 60)))).toMatchInlineSnapshot(
    `"1hyt3fnxjs149"`,
  );
  expect(fingerprint(JSON.stringify(PUZZLES.slice(60)))).toMatchInlineSnapshot(`"akhbg91eg3ng3"`);
});

test('each level is known again from its game', async () => {
  for (const { number, game, options } of LEVELS) {
    const { rules, createPuzzle } = await game.loadDefinition(openStores(''));
    expect(levelOf(game.id, rules.options(await createPuzzle(options, {})))).toBe(number);
  }
});

test('up to the finale, difficulty climbs in each chapter, falls back for the next, and ends highest', () => {
  const seen = PUZZLES.slice(0, 60).map(mazeOf).map(seenFromStart);
  expect(Math.max(...seen)).toBe(seen.at(-1));
  const rises = seen.map((count, at) => count > (seen[at - 1] ?? Infinity));
  expect(rises).toEqual(
    CHAPTERS.slice(0, 8).flatMap(({ levels }) => levels.map((_, at) => at > 0)),
  );
});

test('the picture mazes climb, and each has a picture of its own', () => {
  const mazes = PICTURES.map(mazeOf);
  expectToClimb(mazes.map(seenFromStart));
  expect(mazes.map((maze) => layoutOf(maze).painting.id).join(' ')).toBe(
    'heart watermelon frog mushroom fox penguin rocket whale butterfly unicorn',
  );
});

test('in Fit the random bot wins ever less often, and then a search takes ever more wrong turns', () => {
  const tables = FIT.map((options) => startFit(options).state);
  expectToClimb(
    tables.slice(0, 6).map((table) => 1 - randomBotShare(table, seededRandom('bot'), 50)),
  );
  expectToClimb(tables.slice(4).map((table) => wayOf(table).mistakes));
});

test('the expert mazes climb from either end, to the hardest of the journey', () => {
  const mazes = EXPERT.map(mazeOf);
  expectToClimb(mazes.map(seenFromStart));
  expectToClimb(mazes.map(seenFromFinish));
  expect(seenFromStart(mazes.at(-1))).toBeGreaterThan(seenFromStart(mazeOf(PUZZLES[59])));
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

test('a level of Fit gives the stars of its game', () => {
  expect(starsByLevel([winFit(FIT[0]).result('', 0)])[70]).toBe(3);
  expect(linkToLevel(71)).toBe('#/disks?level=71');
});

test.each([
  ['a new player', [], [1, 61, 71], 1],
  ['one who tries Fit', [1, 71], [2, 61, 72], 72],
  ['one who then goes back to the mazes', [1, 71, 2], [3, 61, 72], 3],
  ['one who plays an early level again', [1, 2, 3, 61, 1], [4, 62, 71], 4],
  ['one who has finished the finale', upTo(60), [61, 71, 81], 61],
  ['one who has finished Fit', upTo(80).slice(70), [1, 61, 81], 81],
  ['one who has left chapters out', [...upTo(60), ...upTo(90).slice(80)], [61, 71], 61],
  ['one who has finished it all', upTo(90), [], 0],
])('the levels that wait for %s', (_, played, waiting, next) => {
  expect(standingOf(finishes(...played).reverse())).toMatchObject({ waiting, next });
});

test('a closed level names the one that opens it', () => {
  expect([2, 9, 62, 81].map(keyTo)).toEqual([1, 8, 61, 60]);
});
