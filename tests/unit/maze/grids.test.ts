import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, type Point } from '../../../src/core/geometry.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { MOST_SIDES, NO_CELL } from '../../../src/games/maze/rules/grids/grid.js';
import { Layout } from '../../../src/games/maze/rules/layout.js';
import { anyPlan, cellsOf, gridOf, planOf } from './plans.js';

const isSame = (a: Point, b: Point) => distance(a, b) < 1e-9;

describe.each(SHAPES)('a %s grid', (shape) => {
  /** Fails with the cells that break `holds`. */
  function forEveryCell(holds: (layout: Layout, cell: number) => boolean): void {
    const property = fc.property(anyPlan(shape), (plan) => {
      const layout = new Layout(gridOf(plan));
      expect(cellsOf(layout.grid).filter((cell) => !holds(layout, cell))).toEqual([]);
    });
    fc.assert(property, { numRuns: 25 });
  }

  test('has neighbors that agree on the side and the wall between them', () => {
    forEveryCell((layout, cell) =>
      layout.sides(cell).every((side) => {
        const { grid } = layout;
        const other = grid.neighbor(cell, side);
        if (other === NO_CELL) return true;
        const back = grid.opposite(cell, side);
        const [ours, theirs] = [grid.wall(cell, side), grid.wall(other, back)];
        const isShared = [ours.from, ours.to].every(
          (end) => isSame(end, theirs.from) || isSame(end, theirs.to),
        );
        return grid.neighbor(other, back) === cell && isShared;
      }),
    );
  });

  test('has walls that close round each cell, within the board', () => {
    forEveryCell((layout, cell) => {
      const { grid } = layout;
      const walls = layout.sides(cell).map((side) => grid.wall(cell, side));
      const ends = walls.flatMap(({ from, to }) => [from, to]);
      return ends.every(
        (end) =>
          ends.filter((other) => isSame(end, other)).length === 2 &&
          Math.min(end.x, end.y, grid.width - end.x, grid.height - end.y) > -1e-9,
      );
    });
  });

  test('gives each cell an address of its own, counted from 1', () => {
    const grid = gridOf(planOf(shape, 7, 5));
    const addresses = cellsOf(grid).map((cell) => grid.address(cell).join());
    expect(addresses[0]).toBe('1,1');
    expect(new Set(addresses).size).toBe(grid.cellCount);
  });
});

test('the passages of the largest circle fit in a byte a cell', () => {
  const grid = gridOf(planOf('circle', 500));
  expect(cellsOf(grid).filter((cell) => grid.sideCount(cell) > MOST_SIDES)).toEqual([]);
});
