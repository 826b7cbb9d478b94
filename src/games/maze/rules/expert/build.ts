// Builds a maze that is hard from either end. Seeds depend on all that is in this folder, so it is frozen.
import { clamp } from '../../../../core/checks.js';
import { seededRandom } from '../../../../core/random.js';
import { stage, type Work } from '../../../../core/work.js';
import { Builder, type Permit, type Watcher } from '../builder.js';
import type { Algorithm } from '../choices.js';
import { cellsSeen, neighborsIn, remoteness } from '../difficulty.js';
import { GENERATORS } from '../generators.js';
import type { Grid } from '../grids/grid.js';
import { spread, type Layout } from '../layout.js';
import type { Area } from '../outlines.js';
import type { MazePlan } from '../plan.js';
import { chooseRoute } from './route.js';
import { layWrongTurns } from './wrong-turns.js';

/** A small maze is the best of several. The work is bounded by this count, and never by a clock. */
const TRIES = { cellsToBuild: 16_000, most: 10 };
/** The share that the walker should see. If it saw all, then never taking the likelier way would solve the maze. */
const SHARE = 0.88;
/** A route is too short if it has fewer than this many cells, and less than this share of the maze. */
const LEAST_ROUTE = { cells: 100, share: 0.36 };

/** Opens every passage but the loops, and gives the route. */
function* layPassages(builder: Builder, plan: MazePlan): Work<number[]> {
  const { layout, area } = builder;
  if (plan.bridges) builder.placeCrossings();
  yield 0;
  const neighbors = neighborsIn(layout);
  yield 0.05;
  const toEnd = (end: number) => remoteness(layout, end).map(Math.sqrt);
  const ground = { builder, neighbors, toStart: toEnd(area.start), toFinish: toEnd(area.finish) };
  yield 0.1;
  const route = yield* stage(0.1, 0.6, chooseRoute(ground));
  route.slice(1).forEach((cell, index) => builder.linkTo(route[index]!, cell));
  builder.openCrossings();
  const onRoute = new Set(route);
  const isOffRoute: Permit = (cell, other) => !onRoute.has(cell) && !onRoute.has(other);
  yield* stage(0.6, 0.7, layWrongTurns(ground, route));
  yield 0.7;
  builder.carve(GENERATORS[plan.algorithm as Algorithm], isOffRoute);
  yield 0.85;
  builder.joinPieces(isOffRoute);
  return route;
}

/** How far the walker is from its share, in the worse of the two directions. A short route is worse than any. */
function misfit({ layout, area: { start, finish }, cells }: Builder, route: number[]): number {
  const isShort = route.length < Math.min(LEAST_ROUTE.cells, LEAST_ROUTE.share * cells.length);
  const offBy = (from: number, to: number) =>
    Math.abs(cellsSeen(layout, from, to) / cells.length - SHARE);
  return Number(isShort) + Math.max(offBy(start, finish), offBy(finish, start));
}

/** Opens loops only within a wrong turn, so that none is a short cut. */
function* openLoops(builder: Builder, percent: number): Work<void> {
  const { layout, area } = builder;
  const stepsFrom = (end: number) =>
    spread(layout.grid.cellCount, end, (cell) => layout.links(cell)).steps;
  const fromStart = stepsFrom(area.start);
  yield 0.3;
  const fromFinish = stepsFrom(area.finish);
  yield 0.6;
  // This grows along the route, and is the same throughout a wrong turn.
  const placeOf = (cell: number) => fromStart[cell]! - fromFinish[cell]!;
  builder.openDeadEnds(percent, (cell, other) => placeOf(cell) === placeOf(other));
}

export function* buildExpert(
  plan: MazePlan,
  grid: Grid,
  area: Area,
  watcher?: Watcher,
): Work<Layout> {
  const count = clamp(Math.floor(TRIES.cellsToBuild / grid.cellCount), 1, TRIES.most);
  const builderFor = (turn: number, hearing?: Watcher) =>
    new Builder(grid, area, seededRandom(`expert ${turn} ${plan.seed}`), hearing);
  const compared = count > 1 ? count : 0;
  const progressAt = (turn: number) => (0.9 * turn) / (compared + 1);
  const misfits: number[] = [];
  for (let turn = 0; turn < compared; turn++) {
    const trial = builderFor(turn);
    const route = yield* stage(progressAt(turn), progressAt(turn + 1), layPassages(trial, plan));
    misfits.push(misfit(trial, route));
  }
  // The best is built once more, so that the watcher hears of it alone.
  const builder = builderFor(Math.max(0, misfits.indexOf(Math.min(...misfits))), watcher);
  yield* stage(progressAt(compared), 0.9, layPassages(builder, plan));
  if (plan.loops) yield* stage(0.9, 1, openLoops(builder, plan.loops));
  return builder.layout;
}
