import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { between } from '../../../src/core/geometry.js';
import { areaAround, cellAt, cellsAlong, nextIndex } from '../../../src/pictures/model/cells.js';
import { pictureOf } from '../color/paintings.js';
import { stripes } from '../support/stripes.js';

const GRID = { columns: 9, rows: 6 };

describe('cellAt', () => {
  it('gives nothing off the board, and never wraps to another row', () => {
    const points = [
      [8.99, 0],
      [9, 0],
      [-0.01, 1],
      [0, 6],
      [NaN, 1],
    ];
    expect(points.map(([x, y]) => cellAt(GRID, { x, y }))).toEqual([
      8,
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe('cellsAlong', () => {
  it('skips no cell that the line passes through', () => {
    // Steps of a prime's fraction keep the samples off the very corners of cells.
    const along = (prime) =>
      fc.integer({ min: -3 * prime, max: 12 * prime }).map((steps) => (steps + 0.37) / prime);
    const point = fc.record({ x: along(101), y: along(103) });
    const property = fc.property(point, point, (from, to) => {
      const sampled = Array.from(
        { length: 501 },
        (_, step) => cellAt(GRID, between(from, to, step / 500)) ?? [],
      ).flat();
      expect(cellsAlong(GRID, from, to)).toEqual(expect.arrayContaining([...new Set(sampled)]));
    });
    fc.assert(property);
  });

  it('takes no cell beside the line, and keeps their order', () => {
    expect(cellsAlong(GRID, { x: 3.5, y: 1.6 }, { x: 0.5, y: 0.6 })).toEqual([12, 11, 10, 1, 0]);
  });
});

describe('areaAround', () => {
  it('does not leak round the edge of a row', () => {
    expect(areaAround(pictureOf(['221', '122']), 2)).toEqual([2]);
  });

  it('covers the largest picture', () => {
    expect(areaAround(stripes(256, 256, 1), 999)).toHaveLength(65_536);
  });
});

describe('nextIndex', () => {
  it('goes round, and comes to the start last', () => {
    const next = (wanted) => nextIndex(5, 3, (index) => wanted.includes(index));
    expect([next([1, 4]), next([1, 3]), next([3]), next([])]).toEqual([4, 1, 3, undefined]);
  });
});
