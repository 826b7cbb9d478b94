// Distances that seeds depend on. They use only arithmetic and square roots, which every engine
// rounds alike, as it need not round `Math.hypot`.
import type { Point } from '../../../../core/geometry.js';
import { BOARD, type Circle } from '../disks.js';

/** Rounding a center moves it by less than this, so a disk that is this far from others stays clear. */
export const ROUNDING = 0.75;
/** Centers that are closer together are one place to a player. */
const SAME_PLACE = 8;

export function apart(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.sqrt(across * across + down * down);
}

export const isSamePlace = (a: Circle, b: Circle): boolean =>
  a.radius === b.radius && apart(a, b) < SAME_PLACE;

/** The room between two rims. It is negative where they overlap. */
export const gap = (a: Circle, b: Circle): number => apart(a, b) - a.radius - b.radius;

export function gapsToWalls({ x, y, radius }: Circle): number[] {
  return [x - radius, y - radius, BOARD.width - x - radius, BOARD.height - y - radius];
}
