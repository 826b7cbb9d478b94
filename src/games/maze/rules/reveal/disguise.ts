// Within the picture there is one long, winding corridor. So that it does not stand out, the wrong
// turns are made to look the same: with hardly a fork, and with as many straight steps.
import type { Random } from '../../../../core/random.js';
import { NO_CELL } from '../grids/grid.js';
import type { MazeRoute } from './route.js';

const MOVES = { eachCell: 40, most: 200_000 };
/** No move leaves a dead end that is nearer to the route than this. */
const LEAST_DEPTH = 3;
/** Left alone, this percentage of steps is straight. Refusing more bends gives one point for each `slope`. */
const STRAIGHT = { percent: 37, slope: 6, mostRefused: 70 };

function straightPercent({ cells }: MazeRoute): number {
  const straight = cells.filter((cell, at) => cell - cells[at - 1]! === cells[at + 1]! - cell);
  return (100 * straight.length) / cells.length;
}

/**
 * Moves dead ends about. One breaks through a wall and takes over the corridor beyond. The cell that
 * led there before is the new dead end, unless it was a fork: then there is one fewer of each.
 * It changes `parents`, which has each free cell's next one on the way back to the route.
 */
export function disguise(route: MazeRoute, parents: Int32Array, random: Random): void {
  const { board, isFree } = route;
  const refusedBends = Math.min(
    STRAIGHT.mostRefused,
    STRAIGHT.slope * (straightPercent(route) - STRAIGHT.percent),
  );
  const childCounts = new Uint8Array(parents.length);
  for (const parent of parents) if (parent !== NO_CELL) childCounts[parent]!++;
  const wayBack = (from: number) => {
    const way = [];
    for (let cell = from; isFree(cell); cell = parents[cell]!) way.push(cell);
    return way;
  };

  /** Gives the cell that has lost its way on, unless the move is refused. */
  const breakThrough = (end: number, other: number): number | undefined => {
    const own = wayBack(end);
    const meeting = own.indexOf(other);
    // In its own corridor, the dead end turns the cells between the two round.
    const corridor = meeting < 0 ? [end, other] : [other, ...own.slice(0, meeting)];
    const former = meeting < 0 ? parents[other]! : own[meeting - 1]!;
    const isRobbed = meeting < 0 && childCounts[former] === 1;
    if (!isFree(former) || (isRobbed && wayBack(former).length < LEAST_DEPTH)) return undefined;
    corridor.slice(1).forEach((cell, index) => {
      childCounts[parents[cell]!]!--;
      parents[cell] = corridor[index]!;
      childCounts[parents[cell]]!++;
    });
    return former;
  };

  const free = [...parents.keys()].filter(isFree);
  const ends = free.filter((cell) => childCounts[cell] === 0);
  for (let left = Math.min(MOVES.most, MOVES.eachCell * free.length); left > 0; left--) {
    const index = random(ends.length);
    const end = ends[index]!;
    const other = board.beside[end]![random(4)];
    if (other === undefined || !isFree(other) || other === parents[end]) continue;
    const isBend = end - parents[end]! !== other - end;
    const former = isBend && random(100) < refusedBends ? undefined : breakThrough(end, other);
    if (former === undefined) continue;
    if (childCounts[former] === 0) ends[index] = former;
    else ends.splice(index, 1);
  }
}
