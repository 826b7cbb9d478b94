import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, type Point } from '../../../src/core/geometry.js';
import { dealFrom } from '../../../src/games/disks/rules/deal.js';
import { BOARD, faultOf, type Circle } from '../../../src/games/disks/rules/disks.js';
import { firstFreeSpot, nearestFreeSpot, parOf } from '../../../src/games/disks/rules/room.js';

function everyFreeSpot(disks: Circle[], radius: number): Point[] {
  const spots = [];
  for (let y = 0; y <= BOARD.height; y++) {
    for (let x = 0; x <= BOARD.width; x++)
      if (!faultOf({ x, y, radius }, disks)) spots.push({ x, y });
  }
  return spots;
}

const anyCircle = fc.noBias(
  fc.record({ x: fc.nat(400), y: fc.nat(300), radius: fc.integer({ min: 10, max: 44 }) }),
);

/** Crowded boards, where some sizes still fit and others do not. */
const anyBoard = fc.array(anyCircle, { minLength: 150, maxLength: 200 }).map((tries) => {
  const disks: Circle[] = [];
  for (const disk of tries) if (!faultOf(disk, disks)) disks.push(disk);
  return disks;
});

test('the first and the nearest free spot agree with trying every spot', () => {
  const hadRoom = new Set<boolean>();
  const property = fc.property(anyBoard, anyCircle, (disks, aim) => {
    const spots = everyFreeSpot(disks, aim.radius);
    const leastGap = spots.reduce((least, spot) => Math.min(least, distance(spot, aim)), Infinity);
    const nearest = spots.filter((spot) => distance(spot, aim) === leastGap);
    hadRoom.add(spots.length > 0);
    expect(firstFreeSpot(disks, aim.radius)).toEqual(spots[0]);
    expect(nearestFreeSpot(disks, aim)).toEqual(nearest[0]);
  });
  fc.assert(property, { numRuns: 40 });
  expect(hadRoom.size).toBe(2);
});

test('the largest disk that fits is found exactly', () => {
  const property = fc.property(anyBoard, (disks) => {
    let radius = 10;
    while (firstFreeSpot(disks, radius + 1)) radius++;
    expect(faultOf({ ...firstFreeSpot(disks, radius)!, radius }, disks)).toBeUndefined();
    expect(everyFreeSpot(disks, radius + 1)).toEqual([]);
  });
  fc.assert(property, { numRuns: 20 });
});

test('a spot that touches two edges and a disk counts as room', () => {
  expect(firstFreeSpot([{ x: 70, y: 80, radius: 10 }], 40)).toEqual({ x: 40, y: 40 });
});

test('an aim beside the board finds the nearest spot on it', () => {
  expect(nearestFreeSpot([], { x: 999, y: -50, radius: 20 })).toEqual({ x: 380, y: 20 });
});

test('par counts the disks up to the first that fits nowhere', () => {
  const radii = [100, 100, 150, 10];
  expect(parOf((turn) => ({ radius: radii[turn]!, color: 0 }))).toBe(2);
});

test('par is about 32, as measured for first fit from the top left', () => {
  const pars = Array.from({ length: 101 }, (_, seed) => parOf(dealFrom(String(seed))));
  expect(Math.abs(pars.sort((a, b) => a - b)[50]! - 32)).toBeLessThanOrEqual(1);
});
