// Exact answers to where a disk fits. Centers are whole numbers, so each row can be worked out.
import { clamp } from '../../../core/checks.js';
import { distance, type Point } from '../../../core/geometry.js';
import type { Deal } from './deal.js';
import { BOARD, type Circle } from './disks.js';

interface Span {
  y: number;
  left: number;
  right: number;
}

/** Every run of legal centers, from the top left in reading order. */
function* freeSpans(disks: readonly Circle[], radius: number): Generator<Span, void> {
  for (let y = radius; y <= BOARD.height - radius; y++) {
    let left = radius;
    for (const [from, to] of blockedSpans(disks, radius, y)) {
      const right = Math.min(from - 1, BOARD.width - radius);
      if (left <= right) yield { y, left, right };
      left = Math.max(left, to + 1);
    }
    if (left <= BOARD.width - radius) yield { y, left, right: BOARD.width - radius };
  }
}

function blockedSpans(disks: readonly Circle[], radius: number, y: number): [number, number][] {
  const spans: [number, number][] = [];
  for (const disk of disks) {
    const squared = (disk.radius + radius) ** 2 - (disk.y - y) ** 2;
    if (squared <= 0) continue;
    const reach = Math.ceil(Math.sqrt(squared)) - 1;
    spans.push([disk.x - reach, disk.x + reach]);
  }
  return spans.sort((a, b) => a[0] - b[0]);
}

export function firstFreeSpot(disks: readonly Circle[], radius: number): Point | undefined {
  const [span] = freeSpans(disks, radius);
  return span && { x: span.left, y: span.y };
}

export function nearestFreeSpot(disks: readonly Circle[], aim: Circle): Point | undefined {
  let nearest: Point | undefined;
  for (const { y, left, right } of freeSpans(disks, aim.radius)) {
    const spot = { x: clamp(aim.x, left, right), y };
    if (!nearest || distance(spot, aim) < distance(nearest, aim)) nearest = spot;
  }
  return nearest;
}

/** How many disks of a deal fit when each goes in the first free spot from the top left. */
export function parOf(deal: Deal): number {
  const disks: Circle[] = [];
  for (;;) {
    const { radius } = deal(disks.length);
    const spot = firstFreeSpot(disks, radius);
    if (!spot) return disks.length;
    disks.push({ ...spot, radius });
  }
}
