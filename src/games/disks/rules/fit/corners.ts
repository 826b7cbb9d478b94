// The places where a disk lies against two things. Seeds depend on this file, so it must never change.
import type { Point } from '../../../../core/geometry.js';
import { BOARD, type Circle } from '../disks.js';
import { apart, gap, gapsToWalls, isSamePlace, ROUNDING } from './gaps.js';

export interface Corner extends Circle {
  /** The gap to a third thing. In a snug nook it is near 0. */
  looseness: number;
}

/** What is left of the board, for disks of some `radii` that keep `slack` away from everything. */
export interface Space {
  readonly radii: readonly number[];
  readonly slack: number;
  readonly lying: readonly Circle[];
  readonly corners: readonly Corner[];
}

/** The third side of a right triangle, or NaN if there is none. */
const leg = (long: number, short: number) => Math.sqrt(long * long - short * short);

/** The point that is `fromA` from `a` and `fromB` from `b`, to the right of the way from `a` to `b`. */
function meeting(a: Point, fromA: number, b: Point, fromB: number): Point {
  const span = apart(a, b);
  const along = (span * span + fromA * fromA - fromB * fromB) / (2 * span);
  const aside = leg(fromA, along);
  const across = (b.x - a.x) / span;
  const down = (b.y - a.y) / span;
  return { x: a.x + along * across - aside * down, y: a.y + along * down + aside * across };
}

/** The points that are `reach` from the rim of `a`, and as far from a wall or one of the `near` rims. */
function centersAround(a: Circle, near: readonly Circle[], reach: number): Point[] {
  const fromA = a.radius + reach;
  const centers: Point[] = [];
  for (const x of [reach, BOARD.width - reach]) {
    const down = leg(fromA, x - a.x);
    if (down > 0) centers.push({ x, y: a.y - down }, { x, y: a.y + down });
  }
  for (const y of [reach, BOARD.height - reach]) {
    const across = leg(fromA, y - a.y);
    if (across > 0) centers.push({ x: a.x - across, y }, { x: a.x + across, y });
  }
  for (const b of near) {
    const fromB = b.radius + reach;
    centers.push(meeting(a, fromA, b, fromB), meeting(b, fromB, a, fromA));
  }
  return centers;
}

function isFree(disk: Circle, near: readonly Circle[], slack: number): boolean {
  const { x, y, radius } = disk;
  if (Math.min(x, y, BOARD.width - x, BOARD.height - y) < radius + slack) return false;
  for (const other of near) if (gap(disk, other) < slack) return false;
  return true;
}

function cornerAt(disk: Circle, lying: readonly Circle[]): Corner {
  let first = Infinity;
  let second = Infinity;
  let third = Infinity;
  const consider = (room: number) => {
    if (room >= third) return;
    third = Math.max(second, room);
    second = Math.min(second, Math.max(first, room));
    first = Math.min(first, room);
  };
  for (const room of gapsToWalls(disk)) consider(room);
  for (const other of lying) consider(gap(disk, other));
  return { x: disk.x, y: disk.y, radius: disk.radius, looseness: third };
}

/** The space that is left once one more thing lies there. Naming fewer `radii` saves work. */
export function fill(space: Space, { x, y, radius }: Circle, radii = space.radii): Space {
  const { slack } = space;
  const added = { x, y, radius };
  const lying = [...space.lying, added];
  const corners: Corner[] = [];
  for (const corner of space.corners) {
    const room = gap(corner, added);
    if (room < slack || !radii.includes(corner.radius)) continue;
    corners.push(room < corner.looseness ? cornerAt(corner, lying) : corner);
  }
  const gaps = space.lying.map((other) => gap(added, other));
  for (const radius of new Set(radii)) {
    const reach = radius + slack + ROUNDING;
    const near = space.lying.filter((_, index) => gaps[index]! < 2 * reach);
    for (const center of centersAround(added, near, reach)) {
      const disk = { x: Math.round(center.x), y: Math.round(center.y), radius };
      if (isFree(disk, near, slack)) corners.push(cornerAt(disk, lying));
    }
  }
  return { radii, slack, lying, corners };
}

export function spaceAmong(lying: readonly Circle[], radii: readonly number[], slack = 0): Space {
  const sizes = [...new Set(radii)];
  const corners = sizes.flatMap((radius) => {
    const [across, down] = [BOARD.width, BOARD.height].map((side) => [
      radius + slack,
      side - radius - slack,
    ]);
    return across!.flatMap((x) => down!.map((y) => cornerAt({ x, y, radius }, [])));
  });
  return lying.reduce<Space>((space, thing) => fill(space, thing), {
    radii: sizes,
    slack,
    lying: [],
    corners,
  });
}

export const cornersFor = ({ corners }: Space, radius: number): Corner[] =>
  corners.filter((corner) => corner.radius === radius);

/** The snuggest corner of each place, the snuggest first. A nook of three things has three corners. */
export function distinct(corners: readonly Corner[]): Corner[] {
  const kept: Corner[] = [];
  for (const corner of [...corners].sort((a, b) => a.looseness - b.looseness))
    if (!kept.some((other) => isSamePlace(other, corner))) kept.push(corner);
  return kept;
}
