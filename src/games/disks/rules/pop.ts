// Pop: disks of one color that touch go away. Saves depend on these figures, so they must never change.
import { distance, FULL_TURN } from '../../../core/geometry.js';
import { seededRandom } from '../../../core/random.js';
import { dealOf, type Deal } from './deal.js';
import { BOARD, faultOf, type Circle } from './disks.js';
import { nearestFreeSpot } from './room.js';

export const TRAY_SIZE = 3;
/** The colors are 0 to 3. A stone matches nothing. */
export const STONE = 4;
export const LEAST_GROUP = 3;
const RADIUS = { least: 15, most: 34 };
/** Stones begin after a few turns, and their odds rise by one in `turnsToCertain` with each. */
const STONES = { firstTurn: 6, turnsToCertain: 230 };
/** Centers are whole numbers, so disks this close count as touching. */
const TOUCH_GAP = 3;
/** How far a disk settles from its aim, and how much of that a neighbor is worth. */
const SETTLING = { reach: 18, forMatch: 16, forOther: 5 };

export type ColoredDisk = Circle & { color: number };

export function popDealFrom(seed: string): Deal {
  const random = seededRandom(`pop ${seed}`);
  return dealOf((turn) => {
    const isStone = random(STONES.turnsToCertain) < turn - STONES.firstTurn;
    const radius = RADIUS.least + random(RADIUS.most - RADIUS.least + 1);
    return { radius, color: isStone ? STONE : random(STONE) };
  });
}

const touches = (a: Circle, b: Circle) =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.radius + b.radius + TOUCH_GAP) ** 2;

/** The `disk` and all of its color that it would join, however few. */
export function groupWith(disks: readonly ColoredDisk[], disk: ColoredDisk): ColoredDisk[] {
  const group = new Set([disk]);
  const kin = disks.filter(({ color }) => color === disk.color && color !== STONE);
  for (const member of group) for (const other of kin) if (touches(member, other)) group.add(other);
  return [...group];
}

/** The disks that would pop, with the new one first. */
export function poppedBy(disks: readonly ColoredDisk[], disk: ColoredDisk): ColoredDisk[] {
  const group = groupWith(disks, disk);
  return group.length >= LEAST_GROUP ? group : [];
}

export const pointsFor = (poppedCount: number): number => 1 + poppedCount * poppedCount;

/** Where a disk comes to rest near its aim: clear of the others, and against those of its color if it can. */
export function settle(disks: readonly ColoredDisk[], aim: ColoredDisk): ColoredDisk {
  const { reach, forMatch, forOther } = SETTLING;
  const near = disks.filter(
    (other) => distance(other, aim) <= other.radius + aim.radius + reach + TOUCH_GAP,
  );
  let [best, least] = [aim, Infinity];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const disk = { ...aim, x: aim.x + across, y: aim.y + down };
      let cost = Math.hypot(across, down);
      if (cost > reach || faultOf(disk, near)) continue;
      for (const other of near) {
        if (!touches(disk, other)) continue;
        const gap = distance(disk, other) - disk.radius - other.radius;
        cost += 2 * gap - (other.color === aim.color && aim.color !== STONE ? forMatch : forOther);
      }
      if (cost < least) [best, least] = [disk, cost];
    }
  }
  return best;
}

/** A free spot that joins the most disks of the color, or else one in a corner, away from the stones. */
export function bestSpot(
  disks: readonly ColoredDisk[],
  disk: ColoredDisk,
): ColoredDisk | undefined {
  const corner = nearestFreeSpot(disks, {
    ...disk,
    ...(disk.color === STONE ? { x: 0, y: 0 } : { x: BOARD.width, y: BOARD.height }),
  });
  if (!corner) return undefined;
  const beside = disks
    .filter(({ color }) => color === disk.color && color !== STONE)
    .flatMap((other) =>
      Array.from({ length: 8 }, (_, step) => {
        const [angle, apart] = [(step * FULL_TURN) / 8, other.radius + disk.radius + 1];
        const at = {
          x: Math.round(other.x + apart * Math.cos(angle)),
          y: Math.round(other.y + apart * Math.sin(angle)),
        };
        return settle(disks, { ...disk, ...at });
      }),
    );
  return [{ ...disk, ...corner }, ...beside.filter((spot) => !faultOf(spot, disks))].reduce(
    (a, b) => (groupWith(disks, b).length > groupWith(disks, a).length ? b : a),
  );
}
