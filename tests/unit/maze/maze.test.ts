import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { generateMaze, shortestPath, type Maze } from '../../../src/entries/maze.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { buildMaze } from '../../../src/games/maze/rules/maze.js';
import { gameError } from '../support/errors.js';
import { anyPlan, cellsOf, stepsFrom } from './plans.js';

const linksOf = (maze: Maze) => cellsOf(maze).map((cell) => maze.links(cell));

describe('generateMaze', () => {
  test('numbers squares row by row, from the start to the finish', () => {
    const maze = generateMaze({ columns: 3, rows: 2 });
    expect(maze).toMatchObject({ shape: 'square', algorithm: 'kruskal', start: 0, finish: 5 });
    expect(maze.center(2)).toEqual({ x: 2.5, y: 0.5 });
    expect(maze.center(3)).toEqual({ x: 0.5, y: 1.5 });
  });

  test('picks a seed that repeats the maze', () => {
    const size = { columns: 9, rows: 9 };
    const maze = generateMaze(size);
    expect(linksOf(generateMaze({ ...size, seed: maze.seed }))).toEqual(linksOf(maze));
    expect(generateMaze(size).seed).not.toBe(maze.seed);
  });

  test('reads names in any case, and a number as a seed', () => {
    const maze = generateMaze({ rings: 3, shape: ' Circle', algorithm: 'PRIM ', seed: 0 });
    expect(maze).toMatchObject({ rings: 3, shape: 'circle', algorithm: 'prim', seed: '0' });
  });

  test.each([
    { columns: 1000, rows: 1000 },
    { shape: 'circle', rings: 500 },
  ])('makes and solves the largest size, %j', (size) => {
    const maze = generateMaze({ ...size, seed: 'large' });
    const path = Array.from(shortestPath(maze));
    expect([path[0], path.at(-1)]).toEqual([maze.start, maze.finish]);
  });

  // The huge sizes could not be allocated, so a clear error shows that no work was begun.
  test.each([
    [{ columns: 1001, rows: 2 }, 'bad-size'],
    [{ columns: 2, rows: 1001 }, 'bad-size'],
    [{ columns: 1e9, rows: 1e9 }, 'bad-size'],
    [{ columns: 1, rows: 5 }, 'bad-size'],
    [{ columns: 2.5, rows: 5 }, 'bad-size'],
    [{ columns: NaN, rows: Infinity }, 'bad-size'],
    [{ rings: 5 }, 'bad-size'],
    [undefined, 'bad-size'],
    [{ shape: 'circle', rings: 501 }, 'bad-rings'],
    [{ shape: 'circle', rings: 1e12 }, 'bad-rings'],
    [{ shape: 'circle', rings: 1 }, 'bad-rings'],
    [{ shape: 'circle', columns: 5, rows: 5 }, 'bad-rings'],
    [{ shape: 'star', columns: 5, rows: 5 }, 'bad-attribute'],
    [{ algorithm: 'constructor', columns: 5, rows: 5 }, 'bad-attribute'],
    [{ shape: 'hex', algorithm: 'division', columns: 5, rows: 5 }, 'division-needs-squares'],
  ])('refuses %o', (options, code) => {
    expect(() => generateMaze(options!)).toThrow(gameError(code));
  });

  test('cannot be changed through what it hands out', () => {
    const maze = generateMaze({ columns: 2, rows: 2 });
    maze.links(0).length = 0;
    expect(maze.links(0)).not.toEqual([]);
    expect(Object.isFrozen(maze)).toBe(true);
  });
});

describe('shortestPath', () => {
  test.each(SHAPES)('walks the fewest steps between any two cells of a %s maze', (shape) => {
    const property = fc.property(anyPlan(shape), fc.nat(), fc.nat(), (plan, a, b) => {
      const maze = buildMaze(plan);
      const [from, to] = [a % maze.cellCount, b % maze.cellCount];
      const path = Array.from(shortestPath(maze, from, to));
      expect([path[0], path.at(-1)]).toEqual([from, to]);
      expect(path.slice(1).every((cell, step) => maze.links(path[step]!).includes(cell))).toBe(
        true,
      );
      expect(path.length - 1).toBe(stepsFrom(maze, from).get(to));
    });
    fc.assert(property);
  });

  const maze = generateMaze({ columns: 4, rows: 4, seed: 'path' });

  test('from a cell to itself is that cell', () => {
    expect(shortestPath(maze, 7, 7)).toEqual([7]);
  });

  test.each([-1, 16, 0.5, NaN])('refuses cell %d, as the maze itself does', (cell) => {
    expect(() => shortestPath(maze, cell)).toThrow(gameError('bad-cell'));
    expect(() => shortestPath(maze, 0, cell)).toThrow(gameError('bad-cell'));
    expect(() => maze.links(cell)).toThrow(gameError('bad-cell'));
    expect(() => maze.center(cell)).toThrow(gameError('bad-cell'));
  });

  test('takes a maze that another copy of the library made', async () => {
    vi.resetModules();
    const copy = await import('../../../src/entries/maze.js');
    expect(copy.shortestPath).not.toBe(shortestPath);
    expect(copy.shortestPath(maze)).toEqual(shortestPath(maze));
  });

  test('refuses what generateMaze did not make', () => {
    for (const other of [undefined, null, JSON.parse(JSON.stringify(maze))]) {
      expect(() => shortestPath(other)).toThrow(gameError('bad-maze'));
    }
  });
});
