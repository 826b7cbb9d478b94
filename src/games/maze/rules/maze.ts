import { isRecord, isWhole } from '../../../core/checks.js';
import type { Point } from '../../../core/geometry.js';
import type { TaskOptions } from '../../../core/loading.js';
import type { MaybePromise } from '../../../core/maybe-promise.js';
import { seededRandom } from '../../../core/random.js';
import { runInSlices } from '../../../core/run-in-slices.js';
import type { Work } from '../../../core/work.js';
import { Builder, type Watcher } from './builder.js';
import type { Algorithm } from './choices.js';
import { layRoute, misfit, type LevelName } from './difficulty.js';
import { mazeError } from './errors.js';
import { expertCode, expertLayout, keepExpert, keptExpert } from './expert/load.js';
import { GENERATORS } from './generators.js';
import { CircleGrid } from './grids/circle.js';
import type { Grid } from './grids/grid.js';
import { HexGrid } from './grids/hex.js';
import { SquareGrid } from './grids/square.js';
import { TriangleGrid } from './grids/triangle.js';
import { follow, Layout } from './layout.js';
import { areaWithin, type Area } from './outlines.js';
import { checkPlan, GENERATION_LIMITS, isPlain, type MazePlan } from './plan.js';
import { loadReveal, revealCode } from './reveal/load.js';

export interface Maze extends MazePlan {
  /** Cells are numbered from 0, row by row, or in a circle, ring by ring from the middle. */
  readonly cellCount: number;
  /** The first cell, unless there is an outline or a picture to reveal. */
  readonly start: number;
  /** The last cell, unless there is an outline or a picture to reveal. */
  readonly finish: number;
  /** The cells one open passage away, which may run under a bridge. A cell outside the outline has none. */
  links(cell: number): number[];
  /** In board units. */
  center(cell: number): Point;
  /** With `reveal`, the hex color that a cell of the solution takes, and otherwise `undefined`. */
  colorAt(cell: number): string | undefined;
}

/** A small maze is the best of several. The work is bounded by this count, and never by a clock. */
const TRIES = { cellsToBuild: 6000, most: 10 };

const ROW_GRIDS = { square: SquareGrid, hex: HexGrid, triangle: TriangleGrid };

/** A registered symbol, so that every copy of the library knows a maze from any other. */
const IS_MAZE = Symbol.for('playtags.maze');
const layouts = new WeakMap<Maze, Layout>();

/** The plan, with the size that its picture has chosen if it had none. */
export function withSize(plan: MazePlan): MazePlan {
  return plan.reveal && !plan.columns ? { ...plan, ...revealCode.loaded.suitedSize(plan) } : plan;
}

export function gridOf(plan: MazePlan): Grid {
  const { shape, columns, rows, rings } = withSize(plan);
  return shape === 'circle'
    ? new CircleGrid(rings!)
    : new ROW_GRIDS[shape as keyof typeof ROW_GRIDS](columns!, rows!);
}

const areaOf = ({ outline }: MazePlan, grid: Grid): Area =>
  outline ? areaWithin(grid, outline) : { start: 0, finish: grid.cellCount - 1 };

function buildWithOptions(plan: MazePlan, grid: Grid, area: Area, watcher?: Watcher): Layout {
  if (plan.difficulty === 'expert') return expertLayout(plan, grid, area, watcher);
  const difficulty = plan.difficulty as LevelName | undefined;
  const attempt = (turn: number, hearing?: Watcher) => {
    const builder = new Builder(grid, area, seededRandom(`${turn} ${plan.seed}`), hearing);
    if (plan.bridges) builder.placeCrossings();
    const permits = difficulty ? layRoute(builder, difficulty) : void builder.openCrossings();
    builder.carve(GENERATORS[plan.algorithm as Algorithm], permits);
    builder.joinPieces(permits);
    return builder;
  };
  const count = difficulty
    ? Math.min(TRIES.most, Math.floor(TRIES.cellsToBuild / grid.cellCount))
    : 0;
  const misfits = Array.from({ length: count > 1 ? count : 0 }, (_, turn) =>
    misfit(attempt(turn), difficulty!),
  );
  const builder = attempt(Math.max(0, misfits.indexOf(Math.min(...misfits))), watcher);
  if (plan.loops) builder.openDeadEnds(plan.loops);
  return builder.layout;
}

function buildPlain(plan: MazePlan, grid: Grid, watcher?: Watcher): Layout {
  const layout = new Layout(grid);
  const open = (cell: number, side: number) => {
    layout.open(cell, side);
    watcher?.onOpen(cell, grid.neighbor(cell, side));
  };
  const carver = watcher ? { grid, open, onDivide: watcher.onDivide } : layout;
  GENERATORS[plan.algorithm as Algorithm](carver, seededRandom(plan.seed));
  return layout;
}

function buildLayout(plan: MazePlan, watcher?: Watcher): { layout: Layout; area: Area } {
  if (plan.reveal) return revealCode.loaded.buildPainting(plan, watcher);
  const grid = gridOf(plan);
  const area = areaOf(plan, grid);
  const layout = isPlain(plan)
    ? buildPlain(plan, grid, watcher)
    : buildWithOptions(plan, grid, area, watcher);
  return { layout, area };
}

/** The slow part of `buildMaze`, where a plan has one, as work that can be paused. */
export function* buildAhead(plan: MazePlan): Work<void> {
  if (plan.difficulty !== 'expert') return;
  const grid = gridOf(plan);
  yield* keepExpert(plan, grid, areaOf(plan, grid));
}

/** Fetches what `buildMaze` needs for a plan, and does any slow part of it beforehand, in slices. */
export function prepareMaze(plan: MazePlan, run?: TaskOptions): MaybePromise<unknown> {
  if (plan.reveal) return loadReveal(plan);
  if (plan.difficulty !== 'expert' || keptExpert(plan)) return;
  const grid = gridOf(plan);
  const area = areaOf(plan, grid);
  return expertCode.load().then(() => runInSlices(keepExpert(plan, grid, area), run));
}

/** Makes the maze of a plan that has been checked. With `reveal` or `expert`, `prepareMaze` comes first. */
export function buildMaze(given: MazePlan, watcher?: Watcher): Maze {
  const plan = withSize(given);
  const { layout, area } = buildLayout(plan, watcher);
  const { grid } = layout;
  const maze = Object.freeze({
    ...plan,
    cellCount: grid.cellCount,
    start: area.start,
    finish: area.finish,
    links: (cell: number) => layout.links(checkCell(layout, cell)),
    center: (cell: number) => grid.center(checkCell(layout, cell)),
    colorAt: (cell: number) => colorAt(layout, checkCell(layout, cell)),
    [IS_MAZE]: true,
  });
  layouts.set(maze, layout);
  return maze;
}

export function layoutOf(maze: Maze): Layout {
  if (!isRecord(maze) || !(IS_MAZE in maze)) throw mazeError('bad-maze');
  // A maze from another copy of the library has no layout here, so it is built again from its
  // plan.
  if (!layouts.has(maze))
    layouts.set(maze, layoutOf(buildMaze(checkPlan(maze, GENERATION_LIMITS))));
  return layouts.get(maze)!;
}

/** The cells of a shortest way between two cells, both ends included. A cell outside the outline has none. */
export function shortestPath(maze: Maze, from?: number, to?: number): ArrayLike<number> {
  const layout = layoutOf(maze);
  const [start, goal] = [
    checkCell(layout, from ?? maze.start),
    checkCell(layout, to ?? maze.finish),
  ];
  return layout.isInside(start) && layout.isInside(goal)
    ? follow(layout.waysTo(goal, start), start)
    : [];
}

function colorAt({ painting }: Layout, cell: number): string | undefined {
  return painting?.isOnRoute(cell) ? painting.colors[cell] : undefined;
}

function checkCell({ grid }: Layout, cell: number): number {
  const last = grid.cellCount - 1;
  if (!isWhole(cell, 0, last)) throw mazeError('bad-cell', { value: String(cell), last });
  return cell;
}
