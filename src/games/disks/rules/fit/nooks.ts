// The places that a disk fits, for stepping through them without sight or a pointer.
import type { Circle } from '../disks.js';
import { distinct, spaceAmong } from './corners.js';
import { gap, gapsToWalls, isSamePlace } from './gaps.js';
import { obstaclesFor, squeezeIn, type Landing } from './settle.js';
import type { FitTable } from './table.js';

/** A place that is too small by up to this may still take a disk, once its neighbors give way. */
const TIGHTNESS = [2, 5];
/** Rims this close count as touching. */
const TOUCH_GAP = 4;

/** Every nook that the disk of `slot` fits, from the top down. Each puzzle can be won by these alone. */
export function nooks(table: FitTable, slot: number): Landing[] {
  const { radius, color } = table.deal(slot);
  const obstacles = obstaclesFor(table, slot);
  const cornersWith = (slack: number) =>
    distinct(spaceAmong(obstacles, [radius], slack).corners).map(({ x, y }) => ({
      slot,
      radius,
      color,
      x,
      y,
    }));

  const found: Landing[] = cornersWith(0).map((disk) => ({ disk, nudged: [] }));
  const isNew = (place: Circle) => !found.some(({ disk }) => isSamePlace(disk, place));
  for (const tight of TIGHTNESS.flatMap((tightness) => cornersWith(-tightness))) {
    const landing = isNew(tight) && squeezeIn(table, tight);
    if (landing && isNew(landing.disk)) found.push(landing);
  }
  return found.sort((a, b) => a.disk.y - b.disk.y || a.disk.x - b.disk.x);
}

/** How many things of each kind a disk touches where it lands. With three in all, it is snug. */
export function contactsOf({ stones, disks }: FitTable, { disk, nudged }: Landing) {
  const others = disks
    .filter(({ slot }) => slot !== disk.slot)
    .map((other) => nudged.find(({ slot }) => slot === other.slot) ?? other);
  const touching = (gaps: number[]) => gaps.filter((room) => room <= TOUCH_GAP).length;
  return {
    stones: touching(stones.map((stone) => gap(disk, stone))),
    disks: touching(others.map((other) => gap(disk, other))),
    walls: touching(gapsToWalls(disk)),
  };
}
