// Chooses a long route that comes near to each end, and then turns away from it again.
import { shuffled } from '../../../../core/random.js';
import { clamp } from '../../../../core/checks.js';
import type { Work } from '../../../../core/work.js';
import { wantedLength } from '../difficulty.js';
import { NO_CELL } from '../grids/grid.js';
import { follow } from '../layout.js';
import type { Ground } from './ground.js';

const LENGTH = { length: 3.2, detour: 1.9 };
const ROUTES = { cellsToSearch: 24_000, least: 16, most: 40, mostCellsToSearch: 2_000_000 };
/** What a route's worth loses for missing the wanted length by all of it. */
const PENALTY = { short: 8, long: 2 };
const UNREACHED = -2;

/**
 * A walk that backs out when it is stuck, and now and then goes on from elsewhere. It claims the
 * cells that it passes, so it never runs beside itself, and leaves room for wrong turns.
 */
function wander({ builder: { area, random }, neighbors }: Ground, jumpsEvery: number): number[] {
  const from = new Int32Array(neighbors.length).fill(UNREACHED);
  const waiting = [area.start];
  from[area.start] = NO_CELL;
  while (from[area.finish] === UNREACHED) {
    const cell =
      random(jumpsEvery) === 0 ? waiting.splice(random(waiting.length), 1)[0]! : waiting.pop()!;
    const free = neighbors[cell]!.filter((other) => from[other] === UNREACHED);
    for (const other of shuffled(free, random)) {
      from[other] = cell;
      waiting.push(other);
    }
  }
  return follow(from, area.finish).reverse();
}

/** The most that a route moves away from its goal, as a share of the distance between its ends. */
function setback(route: number[], toGoal: Float64Array): number {
  let [nearest, most] = [Infinity, 0];
  for (const cell of route) {
    nearest = Math.min(nearest, toGoal[cell]!);
    most = Math.max(most, toGoal[cell]! - nearest);
  }
  return most / toGoal[route[0]!]!;
}

export function* chooseRoute(ground: Ground): Work<number[]> {
  const { builder, neighbors, toStart, toFinish } = ground;
  const { cells, random } = builder;
  const wanted = wantedLength(builder, neighbors, LENGTH);
  const worthOf = (route: number[]) => {
    const excess = route.length / wanted - 1;
    const penalty = excess < 0 ? -PENALTY.short * excess : PENALTY.long * excess;
    return setback(route, toFinish) + setback([...route].reverse(), toStart) - penalty;
  };
  const count = Math.min(
    clamp(Math.floor(ROUTES.cellsToSearch / cells.length), ROUTES.least, ROUTES.most),
    Math.ceil(ROUTES.mostCellsToSearch / cells.length),
  );
  const routes: number[][] = [];
  while (routes.length < count) {
    yield routes.length / count;
    routes.push(wander(ground, 1 + random(4 * cells.length)));
  }
  const worths = routes.map(worthOf);
  return routes[worths.indexOf(Math.max(...worths))]!;
}
