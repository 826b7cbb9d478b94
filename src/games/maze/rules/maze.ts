import { isRecord, isWhole } from '../../../core/checks.js';
import type { Point } from '../../../core/geometry.js';
import { readChoice } from '../../../core/options.js';
import { seededRandom } from '../../../core/random.js';
import { ALGORITHMS, SHAPES, type Algorithm, type Shape } from './choices.js';
import { mazeError } from './errors.js';
import { GENERATORS } from './generators.js';
import { CircleGrid } from './grids/circle.js';
import { HexGrid } from './grids/hex.js';
import { SquareGrid } from './grids/square.js';
import { TriangleGrid } from './grids/triangle.js';
import { follow, Layout } from './layout.js';

export interface MazeOptions {
  /** Cells across, from 2 to 1000. */
  columns?: number;
  /** Cells down, from 2 to 1000. */
  rows?: number;
  /** From 2 to 500. A circle takes this instead of columns and rows. */
  rings?: number;
  /** `square` (the default), `hex`, `triangle` or `circle`. */
  shape?: string;
  /** `kruskal` (the default), `prim`, `wilson` or, for squares, `division`. */
  algorithm?: string;
  /** The same seed gives the same maze. Without one, a random one is chosen. */
  seed?: string | number;
}

/** All that it takes to make one particular maze. */
export interface MazePlan extends Readonly<MazeOptions> {
  readonly shape: string;
  readonly algorithm: string;
  readonly seed: string;
}

export interface Maze extends MazePlan {
  /** Cells are numbered from 0, row by row, or in a circle, ring by ring from the middle. */
  readonly cellCount: number;
  /** The first cell. */
  readonly start: number;
  /** The last cell. */
  readonly finish: number;
  /** The cells one open passage away. */
  links(cell: number): number[];
  /** In board units. */
  center(cell: number): Point;
}

export interface Limits {
  side: number;
  rings: number;
}
export const GENERATION_LIMITS: Limits = { side: 1000, rings: 500 };

const ROW_GRIDS = { square: SquareGrid, hex: HexGrid, triangle: TriangleGrid };

/** A registered symbol, so that every copy of the library knows a maze from any other. */
const IS_MAZE = Symbol.for('playtags.maze');
const layouts = new WeakMap<Maze, Layout>();

export function readAlgorithm(text: string, shape = 'square'): Algorithm {
  const algorithm = readChoice('algorithm', text, ALGORITHMS);
  if (algorithm === 'division' && shape !== 'square') throw mazeError('division-needs-squares');
  return algorithm;
}

/** Fills in defaults and checks the rest, or throws a `GameError`. */
export function checkPlan(options: MazeOptions, limits: Limits): MazePlan {
  const shape = readChoice('shape', String(options.shape ?? 'square'), SHAPES);
  const algorithm = readAlgorithm(String(options.algorithm ?? 'kruskal'), shape);
  const kind = { shape, algorithm, seed: String(options.seed).trim() };
  const { columns, rows, rings } = options;
  if (shape === 'circle') {
    if (isWhole(rings, 2, limits.rings)) return { ...kind, rings };
    throw mazeError('bad-rings', { value: String(rings), limit: limits.rings });
  }
  if (isWhole(columns, 2, limits.side) && isWhole(rows, 2, limits.side))
    return { ...kind, columns, rows };
  throw mazeError('bad-size', { value: `${columns}x${rows}`, limit: limits.side });
}

/** Makes the maze of a plan that has been checked. */
export function buildMaze(plan: MazePlan): Maze {
  const shape = plan.shape as Shape;
  const grid =
    shape === 'circle'
      ? new CircleGrid(plan.rings!)
      : new ROW_GRIDS[shape](plan.columns!, plan.rows!);
  const layout = new Layout(grid);
  GENERATORS[plan.algorithm as Algorithm](layout, seededRandom(plan.seed));
  const maze = Object.freeze({
    ...plan,
    cellCount: grid.cellCount,
    start: 0,
    finish: grid.cellCount - 1,
    links: (cell: number) => layout.links(checkCell(layout, cell)),
    center: (cell: number) => grid.center(checkCell(layout, cell)),
    [IS_MAZE]: true,
  });
  layouts.set(maze, layout);
  return maze;
}

export function layoutOf(maze: Maze): Layout {
  if (!isRecord(maze) || !(IS_MAZE in maze)) throw mazeError('bad-maze');
  // Another copy's layout is its own affair, but the same plan gives the same maze here.
  if (!layouts.has(maze))
    layouts.set(maze, layoutOf(buildMaze(checkPlan(maze, GENERATION_LIMITS))));
  return layouts.get(maze)!;
}

/** The cells of the one way between two cells, both ends included. */
export function shortestPath(maze: Maze, from?: number, to?: number): ArrayLike<number> {
  const layout = layoutOf(maze);
  const start = checkCell(layout, from ?? maze.start);
  return follow(layout.waysTo(checkCell(layout, to ?? maze.finish), start), start);
}

function checkCell({ grid }: Layout, cell: number): number {
  const last = grid.cellCount - 1;
  if (!isWhole(cell, 0, last)) throw mazeError('bad-cell', { value: String(cell), last });
  return cell;
}
