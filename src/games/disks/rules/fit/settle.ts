// Where a dragged disk comes to rest. A save holds the result, so this may change.
import { clamp } from '../../../../core/checks.js';
import { between, type Point } from '../../../../core/geometry.js';
import { BOARD, faultOf, type Circle } from '../disks.js';
import { spaceAmong } from './corners.js';
import { apart, gap, ROUNDING } from './gaps.js';
import { leastBy } from './least-by.js';
import { squeeze } from './squeeze.js';
import type { FitDisk, FitMove, FitTable } from './table.js';

/** A corner this near draws a disk in, and a disk slides this far before it nudges others. */
const PULL = 10;
/** Where nudging does not help, a disk slides up to this far to find room. */
const REACH = 30;

export interface Landing {
  disk: FitDisk;
  /** The disks that make room for it, at their new places. */
  nudged: FitDisk[];
}

export function moveFor({ disk, nudged }: Landing): FitMove {
  return { place: [disk, ...nudged].map(({ slot, x, y }) => [slot, x, y]) };
}

/** The stones and disks around the disk of `slot`, which is in the hand wherever it lay. */
export function obstaclesFor({ stones, disks }: FitTable, slot: number): Circle[] {
  return [...stones, ...disks.filter((disk) => disk.slot !== slot)];
}

/** Lands a disk at or near its place by nudging the others. */
export function squeezeIn({ stones, disks }: FitTable, aimed: FitDisk): Landing | undefined {
  const others = disks.filter(({ slot }) => slot !== aimed.slot);
  const [disk, ...after] = squeeze(stones, [aimed, ...others]) ?? [];
  return disk && { disk, nudged: after.filter((other, index) => apart(other, others[index]!) > 0) };
}

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** The place that is straight out from `other`, against its rim. */
function against(other: Circle, disk: Circle): Circle {
  const share = (other.radius + disk.radius + ROUNDING) / apart(other, disk);
  return { ...disk, ...rounded(between(other, disk, share)) };
}

/** Where the disk of `slot` lands if it is let go at `aim`, or nothing if there is no room near. */
export function settle(table: FitTable, slot: number, aim: Point): Landing | undefined {
  const { radius, color } = table.deal(slot);
  const x = clamp(aim.x, radius, BOARD.width - radius);
  const y = clamp(aim.y, radius, BOARD.height - radius);
  const aimed = { slot, radius, color, ...rounded({ x, y }) };
  const near = obstaclesFor(table, slot).filter((other) => gap(aimed, other) <= REACH + ROUNDING);
  const missOf = (spot: Point) => apart(spot, aimed);
  const nearest = (spots: readonly Point[], reach: number): Landing | undefined => {
    const spot = leastBy(spots, missOf);
    return spot && missOf(spot) <= reach
      ? { disk: { ...aimed, x: spot.x, y: spot.y }, nudged: [] }
      : undefined;
  };

  const { corners } = spaceAmong(near, [radius]);
  const free = [aimed, ...near.map((other) => against(other, aimed))].filter(
    (spot) => !faultOf(spot, near),
  );
  return (
    nearest(corners, PULL) ??
    nearest(free, PULL) ??
    squeezeIn(table, aimed) ??
    nearest([...corners, ...free], REACH)
  );
}
