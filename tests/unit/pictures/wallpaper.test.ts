import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundFor } from '../../../src/pictures/components/wallpaper/grounds.js';
import {
  BELOW_CLOCK,
  placeOver,
  placeWithin,
  wallpaperSize,
} from '../../../src/pictures/components/wallpaper/layout.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { lookOf } from '../../../src/pictures/patterns/kit/colors.js';

const grids = fc.record({
  columns: fc.integer({ min: 1, max: 200 }),
  rows: fc.integer({ min: 1, max: 200 }),
});
const sizes = fc.record({
  width: fc.integer({ min: 480, max: 4000 }),
  height: fc.integer({ min: 480, max: 4000 }),
});

test('a wallpaper has the device’s pixels, and on a phone it is upright', () => {
  expect(wallpaperSize({ width: 844, height: 390 }, 3, true)).toEqual({
    width: 1170,
    height: 2532,
  });
  expect(wallpaperSize({ width: 1440, height: 900 }, 2, false)).toEqual({
    width: 2880,
    height: 1800,
  });
});

test('a wallpaper is never larger than the canvas that iOS allows', () => {
  const { width, height } = wallpaperSize({ width: 3840, height: 2160 }, 2, false);
  expect(width * height).toBeLessThanOrEqual(4096 * 4096);
  expect(width * height).toBeGreaterThan(4090 * 4090);
  expect(width / height).toBeCloseTo(16 / 9);
});

test('a whole picture lies on whole pixels, inside the screen and below the clock', () => {
  fc.assert(
    fc.property(grids, sizes, (grid, size) => {
      const { left, top, cellPx } = placeWithin(grid, size, BELOW_CLOCK);
      expect([left, top, cellPx].every(Number.isInteger)).toBe(true);
      expect(left).toBeGreaterThan(0);
      expect(top).toBeGreaterThan(size.height / 3);
      expect(top + grid.rows * cellPx).toBeLessThan(size.height * 0.9);
    }),
    { seed: 1 },
  );
});

test('a picture that fills the screen leaves no pixel bare', () => {
  fc.assert(
    fc.property(grids, sizes, fc.nat(100), (grid, size, percent) => {
      const { left, top, cellPx } = placeOver(grid, size, percent / 100);
      expect([left, top, cellPx].every(Number.isInteger)).toBe(true);
      expect(Math.max(left, top)).toBeLessThanOrEqual(0);
      expect(left + grid.columns * cellPx).toBeGreaterThanOrEqual(size.width);
      expect(top + grid.rows * cellPx).toBeGreaterThanOrEqual(size.height);
    }),
    { seed: 1 },
  );
});

test('a dark figure gets a light ground, and a pale one a dark ground', () => {
  const lightnessBehind = (id) => lookOf(groundFor(galleryPicture(id))[1])[0];
  expect(lightnessBehind('black-cat')).toBeGreaterThan(70);
  expect(lightnessBehind('snowflake')).toBeLessThan(50);
});
