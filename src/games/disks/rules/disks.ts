import type { Point, Size } from '../../../core/geometry.js';

export const BOARD: Size = { width: 400, height: 300 };

export interface Circle extends Point {
  radius: number;
}

/** Touching is legal, so only a strictly smaller distance counts. */
export function overlaps(a: Circle, b: Circle): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius) ** 2;
}

export function isInBounds({ x, y, radius }: Circle, board: Size = BOARD): boolean {
  return Math.min(x, y, board.width - x, board.height - y) >= radius;
}

export const isOnBoard = (point: Point): boolean => isInBounds({ ...point, radius: 0 });

export type Fault = 'out-of-bounds' | 'overlap';

export function faultOf(disk: Circle, others: readonly Circle[]): Fault | undefined {
  if (!isInBounds(disk)) return 'out-of-bounds';
  return others.some((other) => overlaps(disk, other)) ? 'overlap' : undefined;
}

/** The share of the board that the disks cover, from 0 to 1. */
export function coverage(disks: readonly Circle[]): number {
  const area = disks.reduce((sum, { radius }) => sum + Math.PI * radius ** 2, 0);
  return area / (BOARD.width * BOARD.height);
}
