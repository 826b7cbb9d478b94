import fc from 'fast-check';
import { ALGORITHMS, SHAPES } from '../../../src/games/maze/rules/choices.js';
import { Layout } from '../../../src/games/maze/rules/layout.js';
import { buildMaze, layoutOf } from '../../../src/games/maze/rules/maze.js';
import type { MazePlan } from '../../../src/games/maze/rules/plan.js';

export const algorithmsFor = (shape: string) =>
  ALGORITHMS.filter((algorithm) => algorithm !== 'division' || shape === 'square');

export const KINDS = SHAPES.flatMap((shape) =>
  algorithmsFor(shape).map((algorithm) => ({ shape, algorithm })),
);

/** A circle takes `columns` as its rings. */
export function planOf(shape: string, columns: number, rows = columns, changes = {}): MazePlan {
  const size = shape === 'circle' ? { rings: columns } : { columns, rows };
  return { shape, algorithm: 'kruskal', seed: 'test', ...size, ...changes };
}

export function anyPlan(shape: string, algorithms: string[] = algorithmsFor(shape)) {
  const anySide = fc.integer({ min: 2, max: shape === 'circle' ? 8 : 14 });
  const anyKind = fc.record({
    algorithm: fc.constantFrom(...algorithms),
    seed: fc.nat().map(String),
  });
  return fc.tuple(anySide, anySide, anyKind).map((parts) => planOf(shape, ...parts));
}

export const cellsOf = ({ cellCount }: { cellCount: number }) => [...Array(cellCount).keys()];

export const gridOf = (plan: MazePlan) => layoutOf(buildMaze(plan)).grid;

/** A grid with only the given corridors open, each a list of cells in walking order. */
export function layoutWith(plan: MazePlan, ...corridors: number[][]): Layout {
  const layout = new Layout(gridOf(plan));
  for (const corridor of corridors) {
    corridor.slice(1).forEach((next, index) => {
      const cell = corridor[index]!;
      const isToNext = (side: number) => layout.grid.neighbor(cell, side) === next;
      layout.open(cell, layout.sides(cell).find(isToNext)!);
    });
  }
  return layout;
}

/** Steps from one cell to each that it reaches, found apart from the solver under test. */
export function stepsFrom(maze: { links(cell: number): number[] }, start: number) {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    for (const other of maze.links(cell)) if (!steps.has(other)) steps.set(other, count + 1);
  }
  return steps;
}
