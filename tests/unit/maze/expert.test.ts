import { expect, test } from 'vitest';
import { Session } from '../../../src/core/session.js';
import { generateMaze, shortestPath } from '../../../src/entries/maze.js';
import { createDefinition } from '../../../src/games/maze/definition.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { buildExpert } from '../../../src/games/maze/rules/expert/build.js';
import { gridOf } from '../../../src/games/maze/rules/maze.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { rules } from '../../../src/games/maze/rules/rules.js';
import { deepWrongTurns, eyeShare, median, reversed, scoutShare, walkerShare } from './measures.js';
import { cellsOf, KINDS } from './plans.js';

const SIZE = { columns: 20, rows: 20, rings: 11 };

const made = (options) =>
  Array.from({ length: 5 }, (_, seed) =>
    generateMaze({ ...SIZE, difficulty: 'expert', ...options, seed }),
  );

/** The median share from whichever end is the easier. */
const fromEasierEnd = (mazes, shareOf) =>
  Math.min(...[mazes, mazes.map(reversed)].map((set) => median(set.map(shareOf))));

const linksOf = (maze) => cellsOf(maze).map((cell) => maze.links(cell));

test.each([
  ...KINDS,
  { shape: 'circle', rings: 10 },
  { bridges: true },
  { loops: 100 },
  { shape: 'hex', outline: 'heart', columns: 26, rows: 26 },
])('with %o it is long, and misleads from both ends', (options) => {
  const mazes = made(options);
  expect(Math.min(...mazes.map((maze) => shortestPath(maze).length))).toBeGreaterThanOrEqual(100);
  expect(fromEasierEnd(mazes, walkerShare)).toBeGreaterThanOrEqual(0.75);
  expect(median(mazes.map(deepWrongTurns))).toBeGreaterThanOrEqual(8);
});

test.each(SHAPES)(
  'a %s is harder than hard for solvers that its builder does not know',
  (shape) => {
    const [hard, expert] = [made({ shape, difficulty: 'hard' }), made({ shape })];
    for (const shareOf of [scoutShare, eyeShare])
      expect(fromEasierEnd(expert, shareOf) - fromEasierEnd(hard, shareOf)).toBeGreaterThan(0.1);
  },
);

test.each(SHAPES)('loops in a %s are no short cuts', (shape) => {
  const [plain, looped] = [0, 100].map((loops) =>
    generateMaze({ ...SIZE, shape, difficulty: 'expert', seed: 'loops', loops }),
  );
  expect(linksOf(looped).flat().length).toBeGreaterThan(linksOf(plain).flat().length + 20);
  expect(shortestPath(looped)).toEqual(shortestPath(plain));
});

test.each(SHAPES)('the smallest and thinnest of shape %s can be solved', (shape) => {
  for (const [columns, rows] of [
    [2, 2],
    [2, 60],
    [60, 2],
    [3, 3],
  ]) {
    const options = { shape, columns, rows, rings: Math.min(columns, rows), seed: 'thin' };
    const maze = generateMaze({ ...options, difficulty: 'expert' });
    expect(linksOf(maze).flat()).toHaveLength(2 * (maze.cellCount - 1));
    expect(Array.from(shortestPath(maze)).at(-1)).toBe(maze.finish);
  }
});

test('the building can pause often, and its progress only rises', () => {
  const plan = planFrom({ size: '100', difficulty: 'expert', loops: '20', seed: 'slices' });
  const progress = [...buildExpert(plan, gridOf(plan), { start: 0, finish: 100 * 100 - 1 })];
  expect(progress.length).toBeGreaterThan(50);
  expect([0, ...progress, 1]).toEqual([0, ...progress, 1].toSorted((a, b) => a - b));
});

test('a game builds its maze in slices, once, and it is the maze of `generateMaze`', async () => {
  const options = { size: '30', difficulty: 'expert', seed: 'once' };
  const atOnce = generateMaze({ ...options, columns: 30, rows: 30 });
  const progress = [];
  const onProgress = (fraction) => progress.push(fraction);
  const puzzle = await createDefinition().createPuzzle(options, { onProgress });
  expect(progress.at(-1)).toBe(1);
  const copy = structuredClone(puzzle);
  expect(rules.prepare(copy)).toBeUndefined();
  expect(rules.start(copy).layout).toBe(rules.start(puzzle).layout);
  expect(linksOf(rules.start(puzzle).maze)).toEqual(linksOf(atOnce));
});

test('a save is prepared in slices, and a damaged one is left for restoring to refuse', async () => {
  const puzzle = planFrom({ size: '12', difficulty: 'expert', seed: 'saved' });
  expect(rules.start(puzzle).layout).not.toBe(rules.start(puzzle).layout);
  await rules.prepare(puzzle);
  expect(rules.start(puzzle).layout).toBe(rules.start(puzzle).layout);
  for (const damaged of [false, { ...puzzle, rows: 1e6 }, { ...puzzle, rows: 2, outline: 'star' }])
    expect(rules.prepare(damaged)).toBeUndefined();
});

test('restoring a save, as from a backup, can pause while its maze is built', () => {
  const puzzle = planFrom({ size: '12', difficulty: 'expert', seed: 'backup' });
  const saved = new Session(rules, puzzle, 'id', () => 0).save();
  const pauseCount = () => [...Session.restoreInSteps(rules, saved, () => 0)].length;
  expect(pauseCount()).toBeGreaterThan(50);
  expect(pauseCount()).toBe(0);
});

test('a building that is cancelled stops', async () => {
  const loading = new AbortController();
  const run = { signal: loading.signal, onProgress: () => loading.abort() };
  const creating = createDefinition().createPuzzle({ size: '200', difficulty: 'expert' }, run);
  await expect(creating).rejects.toMatchObject({ code: 'cancelled' });
});
