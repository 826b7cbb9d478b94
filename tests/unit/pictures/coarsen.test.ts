import { describe, expect, it } from 'vitest';
import { flood } from '../../../src/pictures/model/cells.js';
import { BLANK } from '../../../src/pictures/model/picture.js';
import { coarsen } from '../../../src/pictures/print/coarsen.js';

const [FILL, INK] = [0, 1];
const SIDE = 90;
const SCALES = [0.3, 0.41, 0.5, 0.66, 0.8, 0.95];

function drawn(colorAt: (x: number, y: number) => number) {
  return {
    name: '',
    columns: SIDE,
    rows: SIDE,
    palette: ['#fde047', '#111111'].map((color, index) => ({ label: String(index + 1), color })),
    cells: Array.from({ length: SIDE * SIDE }, (_, cell) =>
      colorAt(cell % SIDE, Math.floor(cell / SIDE)),
    ),
  };
}

/** A disk with an outline, which a line across it cuts in two. */
const ball = (thickness: number, fill: number) =>
  drawn((x, y) => {
    const radius = Math.hypot(x - 44, y - 45);
    if (radius >= 38 + thickness) return BLANK;
    return radius >= 38 || (y >= 40 && y < 40 + thickness) ? INK : fill;
  });

function areaCount(picture): number {
  const unseen = new Set<number>(picture.cells.keys());
  let count = 0;
  for (const start of unseen) {
    if (picture.cells[start] === INK) continue;
    for (const cell of flood(picture, [start], (at) => picture.cells[at] !== INK))
      unseen.delete(cell);
    count++;
  }
  return count;
}

const inkCount = ({ cells }) => cells.filter((color) => color === INK).length;

describe.each(SCALES)('a picture at %f of its width', (scale) => {
  it.each([
    [1, FILL],
    [1, BLANK],
    [2, FILL],
  ])('keeps an outline of %i cells closed and thin', (thickness, fill) => {
    const fine = ball(thickness, fill);
    const coarse = coarsen(fine, scale);
    expect([areaCount(fine), areaCount(coarse)]).toEqual([3, 3]);
    expect(inkCount(coarse)).toBeLessThan(1.1 * scale * inkCount(fine));
  });

  it('keeps the length of an open stroke, and a dot', () => {
    const face = drawn((x, y) =>
      (y === 60 && x >= 15 && x < 75) || (x === 30 && y === 20) ? INK : FILL,
    );
    expect(Math.abs(inkCount(coarsen(face, scale)) - (60 * scale + 1))).toBeLessThan(2);
  });
});
