import { expect, test } from 'vitest';
import { coverage, faultOf, isInBounds, overlaps } from '../../../src/games/disks/rules/disks.js';

const disk = (x: number, y: number, radius: number) => ({ x, y, radius });

const SMALL_BOARD = { width: 200, height: 200 };
const [FIRST, SECOND] = [disk(100, 100, 20), disk(110, 100, 20)];

test('two close disks overlap both ways round, and are in bounds', () => {
  expect([overlaps(FIRST, SECOND), overlaps(SECOND, FIRST)]).toEqual([true, true]);
  expect([isInBounds(FIRST, SMALL_BOARD), isInBounds(SECOND, SMALL_BOARD)]).toEqual([true, true]);
});

test.each([disk(20, 100, 30), disk(100, 195, 10)])('%j sticks out and overlaps neither', (each) => {
  expect(isInBounds(each, SMALL_BOARD)).toBe(false);
  expect([overlaps(each, FIRST), overlaps(each, SECOND)]).toEqual([false, false]);
});

test('touching a disk is legal, and one unit closer is not', () => {
  expect(faultOf(disk(130, 140, 30), [FIRST])).toBeUndefined();
  expect(faultOf(disk(129, 140, 30), [FIRST])).toBe('overlap');
});

test('a disk wholly inside another overlaps it', () => {
  expect(faultOf(disk(100, 100, 10), [FIRST])).toBe('overlap');
});

test.each([
  ['left', disk(10, 150, 10)],
  ['right', disk(390, 150, 10)],
  ['top', disk(200, 10, 10)],
  ['bottom', disk(200, 290, 10)],
])('touching the %s edge is legal, and one unit more is not', (_, touching) => {
  expect(faultOf(touching, [])).toBeUndefined();
  expect(faultOf({ ...touching, radius: 11 }, [])).toBe('out-of-bounds');
});

test('coverage is the share of the board under disks', () => {
  expect(coverage([])).toBe(0);
  expect(coverage([disk(50, 50, 30), disk(200, 200, 40)])).toBeCloseTo(0.06545, 5);
});
