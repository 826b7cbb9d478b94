// Makes room for a disk by nudging its neighbors, as a finger would on a real board.
import { clamp } from '../../../../core/checks.js';
import type { Point } from '../../../../core/geometry.js';
import { BOARD, type Circle } from '../disks.js';
import { apart } from './gaps.js';
import { MOST_NUDGE } from './table.js';

const MOST_PUSHES = 600;
/** Each push goes a little too far, so that disks come apart in few of them. */
const OVERSHOOT = 0.25;

/** A disk that is being pushed. Small pushes add up in `exact` until they move it a whole unit. */
interface Body extends Circle {
  exact: Point;
}

function push(body: Body, across: number, down: number): void {
  const { exact, radius } = body;
  exact.x = clamp(exact.x + across, radius, BOARD.width - radius);
  exact.y = clamp(exact.y + down, radius, BOARD.height - radius);
  body.x = Math.round(exact.x);
  body.y = Math.round(exact.y);
}

/** How far `disk` must move to be clear of `other`, or nothing if it is. */
function wayOut(disk: Circle, other: Circle): Point | undefined {
  const reach = disk.radius + other.radius;
  const span = apart(disk, other);
  if (span >= reach) return undefined;
  if (span === 0) return { x: reach, y: 0 };
  const share = (reach - span + OVERSHOOT) / span;
  return { x: (disk.x - other.x) * share, y: (disk.y - other.y) * share };
}

/** New places for the `disks`, of which only the first may overlap anything, or nothing if they jam. */
export function squeeze<Disk extends Circle>(
  stones: readonly Circle[],
  disks: readonly Disk[],
): Disk[] | undefined {
  const bodies = disks.map(({ x, y, radius }): Body => ({ x, y, radius, exact: { x, y } }));
  // A set visits what is added to it on the way, so it serves as a queue.
  const restless = new Set(bodies.slice(0, 1));
  push(bodies[0]!, 0, 0);
  let pushes = 0;
  for (const body of restless) {
    if (++pushes > MOST_PUSHES) return undefined;
    restless.delete(body);
    for (const other of bodies) {
      const way = other !== body && wayOut(body, other);
      if (!way) continue;
      push(body, way.x / 2, way.y / 2);
      push(other, -way.x / 2, -way.y / 2);
      restless.add(other).add(body);
    }
    for (const stone of stones) {
      const way = wayOut(body, stone);
      if (!way) continue;
      push(body, way.x, way.y);
      restless.add(body);
    }
  }
  if (bodies.some((body, index) => apart(body, disks[index]!) > MOST_NUDGE)) return undefined;
  return bodies.map(({ x, y }, index) => ({ ...disks[index]!, x, y }));
}
