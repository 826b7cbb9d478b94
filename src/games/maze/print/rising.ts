// A set that rises: its mazes grow, their level climbs, and those of one size go in measured order.
import { GameError } from '../../../core/errors.js';
import { DIFFICULTIES, type Difficulty } from '../rules/choices.js';
import { cellsSeen } from '../rules/difficulty.js';
import { gridOf, layoutOf, type Maze } from '../rules/maze.js';
import { areaWithin } from '../rules/outlines.js';
import type { MazePlan } from '../rules/plan.js';

/** The first maze's side, as a share of the last one's. An outline is hard to know when it is small. */
const FIRST_SHARE = { plain: 1 / 3, outlined: 2 / 3 };
/** Smaller boards have too few different mazes. */
const LEAST = { side: 5, rings: 4 };

/** The cells that someone who heads for the goal walks through, from the start and from the finish. */
export function effortOf(maze: Maze): number {
  const layout = layoutOf(maze);
  return cellsSeen(layout, maze.start, maze.finish) + cellsSeen(layout, maze.finish, maze.start);
}

function hasRoomForOutline(plan: MazePlan): boolean {
  try {
    return !plan.outline || Boolean(areaWithin(gridOf(plan), plan.outline));
  } catch (failure) {
    if (failure instanceof GameError) return false;
    throw failure;
  }
}

/** At most `most` sizes of the same proportions, evenly spread, that end with the plan's own. */
function growingSizes(last: MazePlan, most: number): MazePlan[] {
  const { columns = 0, rows = 0, rings } = last;
  const side = rings ?? Math.max(columns, rows);
  const leastShare = rings ? LEAST.rings / rings : LEAST.side / Math.min(columns, rows);
  const share = Math.max(leastShare, FIRST_SHARE[last.outline ? 'outlined' : 'plain']);
  const growth = Math.max(0, side - Math.round(side * share));
  const steps = Math.min(growth, most - 1);
  const smaller = Array.from({ length: steps }, (_, step) => {
    const smallerSide = side - growth + Math.round((growth * step) / steps);
    const scaled = (length: number) => Math.round((length * smallerSide) / side);
    const size = rings ? { rings: smallerSide } : { columns: scaled(columns), rows: scaled(rows) };
    return { ...last, ...size };
  });
  return [...smaller.filter(hasRoomForOutline), last];
}

/** The kinds of `count` mazes, in one group for each size. No group is larger than the first. */
export function risingGroups(last: MazePlan, count: number): MazePlan[][] {
  const top = DIFFICULTIES.indexOf((last.difficulty ?? 'hard') as Difficulty);
  const sizes = growingSizes(last, count);
  const groups = sizes.map((): MazePlan[] => []);
  for (let index = 0; index < count; index++) {
    const step = Math.floor((index * sizes.length) / count);
    // The levels have equal shares of the set, and even a set of one ends with the top one.
    const level = top - Math.floor(((count - 1 - index) * (top + 1)) / count);
    const seed = `${last.seed}-r${step + 1}`;
    groups[step]!.push({ ...sizes[step]!, difficulty: DIFFICULTIES[level]!, seed });
  }
  return groups;
}
