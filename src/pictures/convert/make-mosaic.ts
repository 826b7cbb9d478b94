import { clamp } from '../../core/checks.js';
import type { Box } from '../../core/geometry.js';
import { stage, type Work } from '../../core/work.js';
import { MAX_SIDE_CELLS } from '../picture.js';
import { average } from './average.js';
import { findTrueGrid, sampleMiddles } from './pixel-art.js';
import type { GridSize, Mosaic, Raster } from './raster.js';

/** Enough to know a face by, and few enough to color in one sitting. */
const DEFAULT_CELL_COUNT = 64 * 48;

/** A crop in whole cells of a grid, at least one each way. */
function snap(crop: Box, { columns, rows }: GridSize): Box {
  const left = Math.min(Math.round(crop.left * columns), columns - 1);
  const top = Math.min(Math.round(crop.top * rows), rows - 1);
  const right = Math.max(Math.round(crop.right * columns), left + 1);
  const bottom = Math.max(Math.round(crop.bottom * rows), top + 1);
  return { left, top, right, bottom };
}

const sizeOf = (box: Box): GridSize => ({
  columns: box.right - box.left,
  rows: box.bottom - box.top,
});

/** A grid of the same shape as `shape`, within the limits. */
function resize(shape: GridSize, wantedColumns?: number): GridSize {
  const aspect = shape.columns / shape.rows;
  const wanted =
    wantedColumns ?? Math.min(Math.round(Math.sqrt(DEFAULT_CELL_COUNT * aspect)), shape.columns);
  const side = (cells: number) => clamp(Math.round(cells), 1, MAX_SIDE_CELLS);
  const columns = side(Math.min(wanted, MAX_SIDE_CELLS * aspect));
  return { columns, rows: side(columns / aspect) };
}

/** Lays a grid over the cropped image. */
export function* makeMosaic(raster: Raster, crop: Box, columns?: number): Work<Mosaic> {
  const grid = yield* stage(0, 0.1, findTrueGrid(raster));
  if (grid) {
    const cells = snap(crop, grid);
    const own = sizeOf(cells);
    const size = resize(own, columns ?? own.columns);
    if (size.columns >= own.columns && size.rows >= own.rows) {
      const box = {
        left: (cells.left * raster.width) / grid.columns,
        top: (cells.top * raster.height) / grid.rows,
        right: (cells.right * raster.width) / grid.columns,
        bottom: (cells.bottom * raster.height) / grid.rows,
      };
      return yield* stage(0.1, 1, sampleMiddles(raster, box, size));
    }
  }
  const box = snap(crop, { columns: raster.width, rows: raster.height });
  const size = resize(sizeOf(box), columns);
  return yield* stage(0.1, 1, average(raster, box, size));
}
