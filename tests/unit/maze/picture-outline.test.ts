import { expect, test } from 'vitest';
import { withOutline } from '../../../src/games/maze/picture-outline.js';

const [BLANK, WHITE, BLACK, RED] = [-1, 0, 1, 2];
const SIDE = 31;
const palette = ['#ffffff', '#000000', '#ff0000'].map((color) => ({ label: color, color }));

/** The outline of a picture whose colors depend on the distance from its middle, and on the column. */
function outlineOf(colorAt) {
  const cells = Array.from({ length: SIDE ** 2 }, (_, cell) => {
    const [x, y] = [(cell % SIDE) - 15, Math.floor(cell / SIDE) - 15];
    return colorAt(Math.round(Math.hypot(x, y)), x);
  });
  const { outline } = withOutline({}, { name: '', columns: SIDE, rows: SIDE, palette, cells });
  const holds = (cell) => outline.cells[cell] !== BLANK;
  return { columns: outline.columns, corner: holds(0), middle: holds(outline.cells.length >> 1) };
}

const DISK = { columns: 27, corner: false, middle: true };

test.each([BLANK, WHITE])('a silhouette keeps its hole, on %d', (paper) => {
  const ring = outlineOf((radius) => (radius > 7 && radius <= 13 ? BLACK : paper));
  expect(ring).toEqual({ ...DISK, middle: false });
});

test.each([BLANK, WHITE])('a closed line is filled, on %d', (paper) => {
  expect(outlineOf((radius) => (radius === 13 ? BLACK : paper))).toEqual(DISK);
});

test('a small figure with a thick line is filled', () => {
  const outline = outlineOf((radius) => (radius === 4 || radius === 5 ? BLACK : BLANK));
  expect(outline).toEqual({ ...DISK, columns: 11 });
});

test('a line with small gaps is filled', () => {
  expect(outlineOf((radius, x) => (radius === 13 && x !== 0 ? BLACK : BLANK))).toEqual(DISK);
});

test('white is no hole in a picture of several colors', () => {
  const target = (radius) => (radius > 13 ? BLANK : radius > 9 ? BLACK : radius > 4 ? RED : WHITE);
  expect(outlineOf(target)).toEqual(DISK);
});
