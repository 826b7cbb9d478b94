import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { Session } from '../../../src/core/session.js';
import { buildSteps, generateMaze, mazeToSvg, shortestPath } from '../../../src/entries/maze.js';
import { DIFFICULTIES, OUTLINES } from '../../../src/games/maze/rules/choices.js';
import { layoutOf } from '../../../src/games/maze/rules/maze.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { rules } from '../../../src/games/maze/rules/rules.js';
import { pictureOf } from '../color/paintings.js';
import { gameError } from '../support/errors.js';
import { deepWrongTurns, median, walkerShare } from './measures.js';
import { cellsOf, KINDS, stepsFrom } from './plans.js';

const anyOptions = fc
  .record({
    kind: fc.constantFrom(...KINDS),
    side: fc.integer({ min: 9, max: 14 }),
    seed: fc.nat(),
    difficulty: fc.constantFrom(undefined, ...DIFFICULTIES),
    outline: fc.constantFrom(undefined, ...OUTLINES),
    loops: fc.constantFrom(0, 30, 100),
    bridges: fc.boolean(),
  })
  .map(({ kind, side, bridges, ...rest }) => ({
    ...kind,
    ...rest,
    ...{ columns: side + 3, rows: side, rings: side - 3 },
    bridges: bridges && kind.shape === 'square',
  }));

const deadEndCount = (maze) => cellsOf(maze).filter((cell) => maze.links(cell).length === 1).length;
const passagesOf = (maze) =>
  cellsOf(maze).flatMap((cell) =>
    maze
      .links(cell)
      .filter((other) => other > cell)
      .map((other) => `${cell} ${other}`),
  );

test('every combination is connected, within its outline, without circles unless asked, and solved', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const maze = generateMaze(options);
      const steps = stepsFrom(maze, maze.start);
      const layout = layoutOf(maze);
      expect([...steps.keys()].sort((a, b) => a - b)).toEqual(
        cellsOf(maze).filter((cell) => layout.isInside(cell)),
      );
      for (const cell of cellsOf(maze)) {
        expect(maze.links(cell).length > 0).toBe(steps.has(cell));
        for (const other of maze.links(cell)) expect(maze.links(other)).toContain(cell);
      }
      // An expert maze with narrow wrong turns may have no room for a loop.
      if (options.difficulty !== 'expert' || options.loops === 0)
        expect(passagesOf(maze).length >= steps.size).toBe(options.loops > 0);
      expect(shortestPath(maze)).toHaveLength(steps.get(maze.finish) + 1);
      expect(mazeToSvg(maze, { solution: true })).not.toMatch(/NaN|undefined/);
    }),
    { numRuns: 150 },
  );
});

test('the steps of any maze build that very maze', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const maze = generateMaze(options);
      const layout = layoutOf(maze);
      const all = cellsOf(maze).flatMap((cell) =>
        layout.sides(cell).map((side) => [cell, layout.grid.neighbor(cell, side)]),
      );
      const inner = all.filter(
        ([cell, other]) => other > cell && layout.isInside(cell) && layout.isInside(other),
      );
      const open = new Set(
        options.algorithm === 'division' ? inner.map((pair) => pair.join(' ')) : [],
      );
      for (const step of buildSteps(maze))
        open[step.open ? 'add' : 'delete']([step.from, step.to].sort((a, b) => a - b).join(' '));
      expect(open).toEqual(new Set(passagesOf(maze)));
    }),
    { numRuns: 60 },
  );
});

describe('difficulty', () => {
  const made = (options) =>
    Array.from({ length: 7 }, (_, seed) => generateMaze({ ...options, seed }));

  test.each(KINDS)('rises by over 10 points at each level for %o', (kind) => {
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((difficulty) =>
      median(made({ ...kind, columns: 10, rows: 10, rings: 6, difficulty }).map(walkerShare)),
    );
    expect(Math.min(medium - easy, hard - medium)).toBeGreaterThan(0.1);
  });

  test('a hard 20×20 is long, misleading and full of deep wrong turns', () => {
    const mazes = made({ columns: 20, rows: 20, difficulty: 'hard' });
    expect(Math.min(...mazes.map((maze) => shortestPath(maze).length))).toBeGreaterThanOrEqual(100);
    expect(median(mazes.map(walkerShare))).toBeGreaterThanOrEqual(0.75);
    expect(median(mazes.map(deepWrongTurns))).toBeGreaterThanOrEqual(15);
  });
});

test('a picture is an outline with its holes, and without its loose pieces', () => {
  const outline = pictureOf(['1111.1', '1..1..', '1111.1']);
  const maze = generateMaze({ outline });
  expect(cellsOf(maze).filter((cell) => maze.links(cell).length > 0)).toEqual([
    0, 1, 2, 3, 6, 9, 12, 13, 14, 15,
  ]);
  expect([maze.start, maze.finish]).toEqual([0, 15]);
  expect(generateMaze({ ...maze }).links(6)).toEqual(maze.links(6));
});

test.each([
  ['outline-too-small', { outline: 'star', columns: 3, rows: 3 }],
  ['bad-outline', { outline: 'm3-5' }],
  ['bad-loops', { loops: 101 }],
  ['bridges-need-squares', { bridges: true, shape: 'hex' }],
  ['bad-attribute', { difficulty: 'fiendish' }],
])('refuses with %s', (code, options) => {
  expect(() => generateMaze({ columns: 9, rows: 9, ...options })).toThrow(gameError(code));
});

test('loops open their share of the dead ends', () => {
  const counts = [0, 50, 100].map((loops) =>
    deadEndCount(generateMaze({ columns: 20, rows: 20, seed: 1, loops })),
  );
  expect(Math.abs(counts[1] - counts[0] / 2)).toBeLessThanOrEqual(2);
  expect(counts[2]).toBe(0);
});

test('with loops any shortest route earns the best score, no walk earns more, and the hint is shortest', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(String(seed));
    const puzzle = planFrom({ size: '7', loops: '100', seed: String(seed) });
    const [direct, rambling] = [rules.start(puzzle), rules.start(puzzle)];
    const { maze, bestScore } = direct;
    const left = stepsFrom(maze, maze.finish);
    const pick = (cells) => cells[random(cells.length)];
    while (!rules.outcome(direct))
      rules.apply(
        direct,
        pick(maze.links(direct.player).filter((cell) => left.get(cell) < left.get(direct.player))),
      );
    expect(direct.score).toBe(bestScore);
    while (!rules.outcome(rambling)) {
      expect(left.get(rambling.ways[rambling.player])).toBe(left.get(rambling.player) - 1);
      rules.apply(rambling, pick(maze.links(rambling.player)));
      expect(rambling.score).toBeLessThanOrEqual(bestScore);
    }
  }
});

test('the saves of version 2 still open', () => {
  for (const saved of JSON.parse(readFileSync('tests/fixtures/v2/mazes.json', 'utf8'))) {
    const session = Session.restore(rules, saved, () => 0);
    expect([session.outcome, session.score]).toEqual(['solved', session.state.bestScore]);
  }
});
