import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between } from '../../../src/core/geometry.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import {
  angleOf,
  DOWN,
  HEADINGS,
  LEFT,
  NO_CELL,
  RIGHT,
  UP,
} from '../../../src/games/maze/rules/grids/grid.js';
import { Layout } from '../../../src/games/maze/rules/layout.js';
import { buildMaze, layoutOf, shortestPath } from '../../../src/games/maze/rules/maze.js';
import {
  cellAt,
  routeInSight,
  routeToward,
  runFrom,
  sideAlong,
  sidesToward,
  simplestHeading,
} from '../../../src/games/maze/rules/routes.js';
import { anyPlan, cellsOf, gridOf, layoutWith, planOf } from './plans.js';

const LEASH = 1.3;

/** The steps that each kind of input takes when a player means to go through one side. */
const INPUTS: Record<string, (layout: Layout, cell: number, side: number) => number[]> = {
  key(layout, cell, side) {
    const { grid } = layout;
    const heading = grid.heading(cell, side);
    const hasKey = grid.hasDiagonals || [UP, RIGHT, DOWN, LEFT].includes(heading);
    return hasKey ? sidesToward(layout, cell, heading).map((way) => grid.neighbor(cell, way)) : [];
  },
  drag(layout, cell, side) {
    const { grid } = layout;
    const [from, to] = [grid.center(cell), grid.center(grid.neighbor(cell, side))];
    // A finger reports points all along its way, and none of them may lead elsewhere.
    const route: number[] = [];
    for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
      route.push(...routeToward(layout, route.at(-1) ?? cell, between(from, to, share), LEASH));
    }
    return route;
  },
  swipe(layout, cell, side) {
    const { grid } = layout;
    const taken = sideAlong(
      layout,
      cell,
      grid.center(cell),
      grid.center(grid.neighbor(cell, side)),
    );
    return taken === undefined ? [] : [grid.neighbor(cell, taken)];
  },
  tap(layout, cell, side) {
    const point = layout.grid.center(layout.grid.neighbor(cell, side));
    return routeInSight(layout, cell, cellAt(layout, point, cell));
  },
};

function missedPassages(layout: Layout, input: string): string[] {
  return cellsOf(layout.grid).flatMap((cell) =>
    layout.openSides(cell).flatMap((side) => {
      const [meant, taken] = [layout.grid.neighbor(cell, side), INPUTS[input]!(layout, cell, side)];
      return taken.join() === String(meant) ? [] : [`${cell} to ${meant} went [${taken}]`];
    }),
  );
}

describe.each(SHAPES)('in a %s maze', (shape) => {
  test.each(Object.keys(INPUTS))('every passage can be taken by %s', (input) => {
    const property = fc.property(anyPlan(shape), (plan) => {
      expect(missedPassages(layoutOf(buildMaze(plan)), input)).toEqual([]);
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('no key leads through a wall or far from its heading', () => {
    const layout = layoutOf(buildMaze(planOf(shape, 6)));
    for (const cell of cellsOf(layout.grid)) {
      for (const heading of HEADINGS.keys()) {
        for (const side of sidesToward(layout, cell, heading)) {
          expect(layout.isOpen(cell, side)).toBe(true);
          expect([0, 1, 7]).toContain(Math.abs(layout.grid.heading(cell, side) - heading));
        }
      }
    }
  });

  test('a swipe that misses a way by 45 degrees is not dropped, and one away from a dead end is', () => {
    const layout = layoutOf(buildMaze(planOf(shape, 8)));
    for (const cell of cellsOf(layout.grid)) {
      for (const other of layout.links(cell)) {
        const way = angleOf(layout.grid.center(cell), layout.grid.center(other));
        const swipe = (turn) =>
          sideAlong(
            layout,
            cell,
            { x: 0, y: 0 },
            { x: Math.cos(way + turn), y: Math.sin(way + turn) },
          );
        for (const turn of [-Math.PI / 4, Math.PI / 4]) expect(swipe(turn)).toBeDefined();
        if (layout.links(cell).length === 1) expect(swipe(Math.PI / 2)).toBeUndefined();
      }
    }
  });

  test('a tap finds its cell from anywhere', () => {
    const property = fc.property(anyPlan(shape), fc.nat(), fc.nat(), (plan, a, b) => {
      const layout = layoutOf(buildMaze(plan));
      const { grid } = layout;
      const [cell, player] = [a % grid.cellCount, b % grid.cellCount];
      for (const side of layout.sides(cell)) {
        const point = between(grid.center(cell), grid.wall(cell, side).from, 0.6);
        expect(cellAt(layout, point, player)).toBe(cell);
      }
    });
    fc.assert(property, { numRuns: 200 });
  });

  test('a tap beside the maze finds no cell', () => {
    expect(cellAt(layoutOf(buildMaze(planOf(shape, 4))), { x: -2, y: 1 }, 5)).toBe(NO_CELL);
  });

  test('taps and drags keep to the passages', () => {
    const property = fc.property(anyPlan(shape), fc.nat(), (plan, pick) => {
      const maze = buildMaze(plan);
      const [layout, cell] = [layoutOf(maze), pick % maze.cellCount];
      const wayTo = (end = cell) => Array.from(shortestPath(maze, cell, end)).slice(1);
      for (const target of cellsOf(maze)) {
        const dragged = routeToward(layout, cell, maze.center(target), Infinity);
        expect(dragged).toEqual(wayTo(dragged.at(-1)));
        expect([[], wayTo(target)]).toContainEqual(routeInSight(layout, cell, target));
      }
    });
    fc.assert(property, { numRuns: 15 });
  });
});

// The cells of a circle differ from ring to ring, so small circles do not speak for large ones.
test.each(Object.keys(INPUTS))('every passage of 100 rings can be taken by %s', (input) => {
  expect(missedPassages(layoutOf(buildMaze(planOf('circle', 100))), input)).toEqual([]);
});

test('a tap finds its cell from across 100 rings', () => {
  const layout = layoutOf(buildMaze(planOf('circle', 100)));
  const anyCell = fc.noBias(fc.nat(layout.grid.cellCount - 1));
  const property = fc.property(anyCell, anyCell, (cell, player) => {
    expect(cellAt(layout, layout.grid.center(cell), player)).toBe(cell);
  });
  fc.assert(property);
});

test('no two sides of a cell share a key, in any circle that can be played', () => {
  const layout = new Layout(gridOf(planOf('circle', 100)));
  const hasClash = (cell: number) => {
    const headings = layout.sides(cell).map((side) => layout.grid.heading(cell, side));
    return new Set(headings).size < headings.length;
  };
  expect(cellsOf(layout.grid).filter(hasClash)).toEqual([]);
});

test('on hexagons, up means whichever upper sides are open', () => {
  const plan = planOf('hex', 3);
  expect(sidesToward(layoutWith(plan, [4, 1]), 4, UP)).toHaveLength(1);
  expect(sidesToward(layoutWith(plan, [2, 4, 1]), 4, UP)).toHaveLength(2);
  expect(sidesToward(layoutWith(plan, [4, 2]), 4, RIGHT)).toEqual([]);
});

describe('along corridors', () => {
  // 0─1─2─3
  //       │
  // 4─5─6─7
  //   │
  // 8─9─10─11
  const layout = layoutWith(
    planOf('square', 4, 3),
    [0, 1, 2, 3, 7, 6, 5, 4],
    [5, 9],
    [8, 9, 10, 11],
  );

  test('a run follows bends to the next junction or dead end', () => {
    expect(runFrom(layout, 0, 1, 11)).toEqual([1, 2, 3, 7, 6, 5]);
    expect(runFrom(layout, 5, 9, 11)).toEqual([9]);
    expect(runFrom(layout, 7, 3, 11)).toEqual([3, 2, 1, 0]);
  });

  test('a run stops at the finish', () => {
    expect(runFrom(layout, 0, 1, 7)).toEqual([1, 2, 3, 7]);
  });

  test('sight goes past a junction, but not round a bend or through a wall', () => {
    expect(routeInSight(layout, 7, 4)).toEqual([6, 5, 4]);
    for (const target of [0, 4, 7]) expect(routeInSight(layout, 0, target)).toEqual([]);
  });

  test('a drag goes round a bend, but not through a wall or toward a finger that is far away', () => {
    expect(routeToward(layout, 2, { x: 3.5, y: 1.5 }, LEASH)).toEqual([3, 7]);
    expect(routeToward(layout, 0, { x: 0.5, y: 1.5 }, LEASH)).toEqual([]);
    expect(routeToward(layout, 0, { x: 2.5, y: 2.5 }, LEASH)).toEqual([]);
  });

  test('a finger that trembles between two cells moves the marker neither way', () => {
    for (const cell of [0, 1])
      for (const x of [0.85, 1.15])
        expect(routeToward(layout, cell, { x, y: 0.5 }, LEASH)).toEqual([]);
  });
});

test.each(SHAPES)('on %s, the key that is shown for a way takes that way and no other', (shape) => {
  fc.assert(
    fc.property(anyPlan(shape), (plan) => {
      const maze = buildMaze(plan);
      const layout = layoutOf(maze);
      for (const cell of cellsOf(maze)) {
        for (const side of layout.openSides(cell))
          expect(sidesToward(layout, cell, simplestHeading(layout, cell, side))).toEqual([side]);
      }
    }),
    { numRuns: 20 },
  );
});
