import { clamp } from '../../core/checks.js';
import type { Box } from '../../core/geometry.js';
import { centerOf } from '../model/cells.js';
import { MAX_SIDE_CELLS } from '../model/picture.js';
import type { GridSize, Mosaic } from './raster.js';

/** Enough to know a face by, and few enough to color in one sitting. */
const DEFAULT_CELL_COUNT = 64 * 48;

/** A crop in whole cells of a grid, at least one each way. */
export function snap(crop: Box, { columns, rows }: GridSize): Box {
  const left = Math.min(Math.round(crop.left * columns), columns - 1);
  const top = Math.min(Math.round(crop.top * rows), rows - 1);
  const right = Math.max(Math.round(crop.right * columns), left + 1);
  const bottom = Math.max(Math.round(crop.bottom * rows), top + 1);
  return { left, top, right, bottom };
}

export const sizeOf = (box: Box): GridSize => ({
  columns: box.right - box.left,
  rows: box.bottom - box.top,
});

export function columnsForCount(shape: GridSize, cellCount: number): number {
  return Math.min(Math.round(Math.sqrt((cellCount * shape.columns) / shape.rows)), shape.columns);
}

/** A grid of the same shape as `shape`, within the limits. */
export function resize(
  shape: GridSize,
  wanted = columnsForCount(shape, DEFAULT_CELL_COUNT),
): GridSize {
  const aspect = shape.columns / shape.rows;
  const side = (cells: number) => clamp(Math.round(cells), 1, MAX_SIDE_CELLS);
  const columns = side(Math.min(wanted, MAX_SIDE_CELLS * aspect));
  return { columns, rows: side(columns / aspect) };
}

/** What a user has asked of a grid's width. */
export interface Sizing {
  columns?: number;
  detail: number;
}

export const columnsFor = ({ columns, detail }: Sizing, usualColumns: number): number =>
  columns ?? Math.max(1, Math.round(detail * usualColumns));

export const photoSize = (shape: GridSize, sizing: Sizing): GridSize =>
  resize(shape, columnsFor(sizing, resize(shape).columns));

/** Repeats or drops cells to reach a number of `columns`, so that no new colors arise. */
export function rescale(mosaic: Mosaic, columns = mosaic.columns): Mosaic {
  if (columns === mosaic.columns) return mosaic;
  const size = resize(mosaic, columns);
  const cells = Array.from({ length: size.columns * size.rows }, (_, cell) => {
    const { x, y } = centerOf(size, cell);
    const row = Math.floor((y * mosaic.rows) / size.rows);
    return mosaic.cells[row * mosaic.columns + Math.floor((x * mosaic.columns) / size.columns)]!;
  });
  return { ...mosaic, ...size, cells };
}
