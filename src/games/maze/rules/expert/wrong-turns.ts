// Lays wrong turns that look better than the route, from whichever end one comes.
import { shuffled } from '../../../../core/random.js';
import { clamp } from '../../../../core/checks.js';
import type { Work } from '../../../../core/work.js';
import { exactCenter, type Grid } from '../grids/grid.js';
import type { Ground } from './ground.js';

/** Distances closer than this, in thousandths of a board unit, look the same. */
const SLACK = 10;
/** Each of a wrong turn's two arms is this share of the maze's side long. */
const ARM = { share: 0.45, least: 4 };
/** A wrong turn needs room for this share of an arm, or for the most cells. */
const ROOM = { share: 0.7, most: 8 };
/** A door that tempts from no end, one end or both keeps this many arms from any other, but no more than the most cells. */
const GAP = { arms: [1.2, 0.6, 0], most: 16 };

/** A wall of the route where a wrong turn could begin. */
interface Door {
  /** How far along the route it is. */
  index: number;
  /** The wrong turn's first cell. */
  first: number;
  /** For how many of the two directions it leads nearer to the goal than the route does. */
  temptedEnds: number;
  /** Whether it lies straight ahead where the route bends. */
  isAhead: boolean;
}

type Passage = [cell: number, other: number];

function exactDistance(grid: Grid, cell: number, other: number): number {
  const [from, to] = [exactCenter(grid, cell), exactCenter(grid, other)];
  return Math.sqrt((from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y));
}

/** The most tempting come first. */
function doorsOf({ builder, neighbors, toStart, toFinish }: Ground, route: number[]): Door[] {
  const apart = (cell: number, other: number) => exactDistance(builder.layout.grid, cell, other);
  const doors = route.flatMap((cell, index) => {
    const [before, after] = [route[index - 1] ?? cell, route[index + 1] ?? cell];
    return neighbors[cell]!.map((first) => ({
      index,
      first,
      temptedEnds:
        Number(toFinish[first]! < toFinish[after]! - SLACK) +
        Number(toStart[first]! < toStart[before]! - SLACK),
      isAhead: Math.max(apart(before, first), apart(after, first)) > apart(before, after) + SLACK,
    }));
  });
  return shuffled(doors, builder.random).sort(
    (a, b) => b.temptedEnds - a.temptedEnds || Number(b.isAhead) - Number(a.isAhead),
  );
}

/** The passages of a wrong turn that forks: one arm drifts toward the finish, and one toward the start. */
function forkFrom(ground: Ground, first: number, armLength: number, taken: Set<number>): Passage[] {
  const { builder, neighbors, toStart, toFinish } = ground;
  const own = new Set([first]);
  const freeBeside = (cell: number) =>
    neighbors[cell]!.filter((other) => !taken.has(other) && !own.has(other));
  const hasRoom = (cell: number) => freeBeside(cell).length > 0;
  const passages: Passage[] = [];
  for (const toGoal of [toFinish, toStart]) {
    let cell = [...own].find(hasRoom) ?? first;
    for (let step = 0; step < armLength && hasRoom(cell); step++) {
      const free = shuffled(freeBeside(cell), builder.random);
      const choices = free.some(hasRoom) ? free.filter(hasRoom) : free;
      // Half of the steps are aimless, as straight arms would stand out from the route.
      if (builder.random(2) === 0) choices.sort((a, b) => toGoal[a]! - toGoal[b]!);
      const next = choices[0]!;
      passages.push([cell, next]);
      own.add(next);
      cell = next;
    }
  }
  return passages;
}

export function* layWrongTurns(ground: Ground, route: number[]): Work<void> {
  const { builder } = ground;
  const armLength = Math.max(ARM.least, Math.round(ARM.share * Math.sqrt(builder.cells.length)));
  const taken = new Set(route);
  const openedAt: number[] = [];
  const doors = doorsOf(ground, route);
  for (const [tried, { index, first, temptedEnds }] of doors.entries()) {
    const gap = clamp(armLength * GAP.arms[temptedEnds]!, 1, GAP.most);
    if (taken.has(first) || openedAt.some((other) => Math.abs(other - index) <= gap)) continue;
    yield tried / doors.length;
    const passages = forkFrom(ground, first, armLength, taken);
    if (passages.length < Math.min(ROOM.most, Math.floor(ROOM.share * armLength))) continue;
    passages.unshift([route[index]!, first]);
    for (const [cell, other] of passages) {
      builder.linkTo(cell, other);
      taken.add(other);
    }
    openedAt.push(index);
  }
}
