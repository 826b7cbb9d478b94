// Which cells lie within an outline. Seeds depend on the shapes in outlines.json, so they must never change.
import { isWhole } from '../../../core/checks.js';
import type { Size } from '../../../core/geometry.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { OUTLINES, type OutlineName } from './choices.js';
import { mazeError } from './errors.js';
import { exactCenter, type Grid } from './grids/grid.js';
import { Layout, spread } from './layout.js';
import polygons from './outlines.json' with { type: 'json' };

const LEAST_CELLS = 8;

/** Polygons in a square of 20 units, as x and y in turn. One within another is a hole. */
export const POLYGONS: Record<OutlineName, number[][]> = polygons;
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

function isInOutline(name: OutlineName, x: number, y: number): boolean {
  let isInside = false;
  for (const points of POLYGONS[name]) {
    for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
      const [x1, y1, x2, y2] = [points[before]!, points[before + 1]!, points[at]!, points[at + 1]!];
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) isInside = !isInside;
    }
  }
  return isInside;
}

function shapeOf(outline: string): Size & { holds: (x: number, y: number) => boolean } {
  if (isOutlineName(outline))
    return { ...POLYGON_SIZE, holds: (x, y) => isInOutline(outline, x, y) };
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
