// Which cells lie within an outline. Seeds depend on these shapes, so they must never change.
import { isWhole } from '../../../core/checks.js';
import type { Size } from '../../../core/geometry.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { OUTLINES, type OutlineName } from './choices.js';
import { mazeError } from './errors.js';
import { exactCenter, type Grid } from './grids/grid.js';
import { Layout, spread } from './layout.js';

const LEAST_CELLS = 8;

/** Polygons in a square of 20 units, as x and y in turn. One within another is a hole. */
export const POLYGONS: Record<OutlineName, number[][]> = {
  heart: [
    [10, 5, 12, 2, 15, 1, 18, 2, 20, 5, 20, 9, 17, 14, 10, 20, 3, 14, 0, 9, 0, 5, 2, 2, 5, 1, 8, 2],
  ],
  star: [[10, -1, 13.4, 6, 21, 7, 15.6, 12.4, 17, 20, 10, 16.4, 3, 20, 4.4, 12.4, -1, 7, 6.6, 6]],
  pumpkin: [
    [
      8.5, 4, 8.5, 0, 12.5, 0, 11.5, 4, 15, 3, 18, 5, 20, 9, 20, 14, 18, 18, 14, 20, 6, 20, 2, 18,
      0, 14, 0, 9, 2, 5, 5, 3,
    ],
    [4, 11, 6.5, 7, 9, 11],
    [11, 11, 13.5, 7, 16, 11],
    [4.5, 13.5, 15.5, 13.5, 13, 16.5, 7, 16.5],
  ],
  tree: [
    [
      10, -1, 16, 6, 13.5, 6, 18.5, 11.5, 15.5, 11.5, 21, 17, 12.5, 17, 12.5, 20, 7.5, 20, 7.5, 17,
      -1, 17, 4.5, 11.5, 1.5, 11.5, 6.5, 6, 4, 6,
    ],
  ],
  fish: [
    [
      0, 9, 2, 6, 6, 3.5, 10, 1.5, 11, 4, 15, 8, 20, 3, 18.5, 10, 20, 17, 15, 12, 11, 16, 7, 17, 3,
      15, 0, 11.5,
    ],
    [3.5, 7.5, 5.5, 7.5, 5.5, 9.5, 3.5, 9.5],
  ],
};
const POLYGON_SIZE: Size = { width: 20, height: 20 };

/** A picture's outline as text: its width, and then its runs of blank and filled cells in base 36. */
const MASK = /^m(\d{1,3})((?:-[\da-z]{1,4})+)$/;
const MOST_SIDE = 256;

function runsOf(text: string): { width: number; runs: number[]; cellCount: number } | undefined {
  const [, width, list] = MASK.exec(text) ?? [];
  const runs = list
    ?.slice(1)
    .split('-')
    .map((run) => parseInt(run, 36));
  return runs && { width: Number(width), runs, cellCount: runs.reduce((sum, run) => sum + run) };
}

function maskOf({ columns, cells }: Pick<Picture, 'columns' | 'cells'>): string {
  const runs = [0];
  for (let cell = 0; cell < cells.length; cell++) {
    const isFilled = cells[cell]! >= 0;
    if (isFilled !== (runs.length % 2 === 0)) runs.push(0);
    runs[runs.length - 1]!++;
  }
  return `m${columns}-${runs.map((run) => run.toString(36)).join('-')}`;
}

export const isOutlineName = (outline: string): outline is OutlineName =>
  Object.hasOwn(POLYGONS, outline);

/** Reads a name, a picture, or the text that this gives for a picture. */
export function readOutline(given: unknown): string {
  const { columns, cells } = Object(given) as Partial<Picture>;
  const isPicture = isWhole(columns, 1, MOST_SIDE) && isWhole(cells?.length, 1, MOST_SIDE ** 2);
  const text = isPicture ? maskOf({ columns, cells }) : String(given).trim().toLowerCase();
  const mask = runsOf(text);
  const isMask =
    mask && isWhole(mask.width, 1, MOST_SIDE) && isWhole(mask.cellCount / mask.width, 1, MOST_SIDE);
  if (isMask || isOutlineName(text)) return text;
  throw mazeError('bad-outline', { allowed: OUTLINES.join(', ') });
}

function isInPolygons(polygons: number[][], x: number, y: number): boolean {
  let isInside = false;
  for (const points of polygons) {
    for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
      const [x1, y1, x2, y2] = [points[before]!, points[before + 1]!, points[at]!, points[at + 1]!];
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) isInside = !isInside;
    }
  }
  return isInside;
}

function shapeOf(outline: string): Size & { holds: (x: number, y: number) => boolean } {
  if (isOutlineName(outline))
    return { ...POLYGON_SIZE, holds: (x, y) => isInPolygons(POLYGONS[outline], x, y) };
  const { width, runs, cellCount } = runsOf(outline)!;
  const filled = runs.flatMap((run, index) => Array<boolean>(run).fill(index % 2 === 1));
  return {
    width,
    height: cellCount / width,
    holds: (x, y) => filled[Math.floor(y) * width + Math.floor(x)]!,
  };
}

export interface Area {
  inside?: Uint8Array;
  start: number;
  finish: number;
}

/**
 * Fits an outline into the middle of a grid. Only the largest joined piece is kept, and the ends are
 * two cells that are as far apart within it as two searches find.
 */
export function areaWithin(grid: Grid, outline: string): Area {
  const { width, height, holds } = shapeOf(outline);
  const scale = Math.max(width / grid.width, height / grid.height);
  const covered = new Uint8Array(grid.cellCount).map((_, cell) => {
    const center = exactCenter(grid, cell);
    const x = (center.x / 1000 - grid.width / 2) * scale + width / 2;
    const y = (center.y / 1000 - grid.height / 2) * scale + height / 2;
    return Number(x >= 0 && x < width && y >= 0 && y < height && holds(x, y));
  });
  const layout = new Layout(grid, covered);
  const neighbors = (cell: number) => layout.sides(cell).map((side) => layout.beyond(cell, side));

  let largest: number[] = [];
  const unseen = covered.slice();
  for (let first = 0; first < grid.cellCount; first++) {
    const piece = unseen[first] ? [first] : [];
    unseen[first] = 0;
    for (const cell of piece) {
      for (const other of neighbors(cell)) {
        if (!unseen[other]) continue;
        unseen[other] = 0;
        piece.push(other);
      }
    }
    if (piece.length > largest.length) largest = piece;
  }
  if (largest.length < LEAST_CELLS)
    throw mazeError('outline-too-small', { count: largest.length, least: LEAST_CELLS });

  const inside = new Uint8Array(grid.cellCount);
  for (const cell of largest) inside[cell] = 1;
  const one = largest.at(-1)!;
  const other = spread(grid.cellCount, one, neighbors).order.at(-1)!;
  return { inside, start: Math.min(one, other), finish: Math.max(one, other) };
}
