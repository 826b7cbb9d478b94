import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { between, distance, type Point } from '../../../src/core/geometry.js';
import { MARGIN, mazeToSvg, sizeWithMargin } from '../../../src/games/maze/print/maze-svg.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import type { Grid, Wall } from '../../../src/games/maze/rules/grids/grid.js';
import {
  buildMaze,
  layoutOf,
  shortestPath,
  type Maze,
} from '../../../src/games/maze/rules/maze.js';
import { cellsOf, planOf } from './plans.js';

const [PAPER, INK, SOLUTION, START, FINISH] = ['ffffff', '000000', 'e8822e', '0b7268', 'b8401c'];

/** Draws the file with librsvg, as a drawing program would, and gives the color at any point. */
async function draw(maze: Maze, solution: boolean) {
  const image = sharp(Buffer.from(mazeToSvg(maze, { solution })), { density: 144 });
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const scale = info.width / sizeWithMargin(maze).width;
  const pixel = (units: number) => Math.floor((units + MARGIN) * scale);
  return ({ x, y }: Point) => {
    const at = (pixel(y) * info.width + pixel(x)) * info.channels;
    return data.toString('hex', at, at + 3);
  };
}

function middleOf({ from, to, radius }: Wall, grid: Grid): Point {
  const [halfway, hub] = [between(from, to, 0.5), grid.center(0)];
  return radius ? between(hub, halfway, radius / distance(hub, halfway)) : halfway;
}

describe.each(SHAPES)('the SVG of a %s maze', (shape) => {
  const maze = buildMaze(planOf(shape, 6, 5));
  const layout = layoutOf(maze);

  test('has ink on every wall and none in any passage', async () => {
    const colorAt = await draw(maze, false);
    for (const cell of cellsOf(maze)) {
      for (const side of layout.sides(cell)) {
        const middle = middleOf(layout.grid.wall(cell, side), layout.grid);
        expect(colorAt(middle)).toBe(layout.isOpen(cell, side) ? PAPER : INK);
      }
    }
  });

  test.each([false, true])('marks start and finish, with solution: %s', async (solution) => {
    const colorAt = await draw(maze, solution);
    const expected = cellsOf(maze).map(() => PAPER);
    if (solution) for (const cell of Array.from(shortestPath(maze))) expected[cell] = SOLUTION;
    expected[maze.start] = START;
    expected[maze.finish] = FINISH;
    expect(cellsOf(maze).map((cell) => colorAt(maze.center(cell)))).toEqual(expected);
  });

  test('uses plain attributes only', () => {
    expect(mazeToSvg(maze, { solution: true })).not.toMatch(/style|class=|var\(|NaN|undefined/);
  });
});

test('the largest maze that can be played opens in a strict XML reader', async () => {
  const svg = mazeToSvg(buildMaze(planOf('square', 200)), { solution: true });
  expect(await sharp(Buffer.from(svg)).metadata()).toMatchObject({ format: 'svg', width: 4824 });
});
