import type { Box } from '../../../core/geometry.js';
import type { Work } from '../../../core/work.js';
import { BLANK, MAX_COLORS } from '../../model/picture.js';
import { sizeOf, snap } from '../grid-size.js';
import { pack, type GridSize, type Mosaic, type Packed, type Raster } from '../raster.js';

const LEAST_SOLID_ALPHA = 128;
/** A coarser grid is a flag or a plain fill, not a sprite. */
const LEAST_SPRITE_SIDE_CELLS = 4;
/** Edges fit an uneven grid by luck too. This asks for odds of 2²⁴ to 1 against that. */
const LEAST_EVIDENCE_BITS = 24;
/** The few edges of a flag lie on some fine grid too. */
const LEAST_EDGES_A_CELL = 0.25;

/** The positions, across and down, where some pixel differs from the one before it. */
interface Edges {
  across: number[];
  down: number[];
}

function colorAt(bytes: ArrayLike<number>, x: number): Packed {
  if (bytes[4 * x + 3]! < LEAST_SOLID_ALPHA) return BLANK;
  return pack(bytes[4 * x]!, bytes[4 * x + 1]!, bytes[4 * x + 2]!);
}

/** Gives up, as it does within a few rows of a photo, on meeting too many colors. */
function* findEdges(raster: Raster, { left, top, right, bottom }: Box): Work<Edges | undefined> {
  const colors = new Set([BLANK]);
  const across = new Set<number>();
  const down = new Set<number>();
  const above = new Int32Array(right - left).fill(BLANK);

  const scanRow = (y: number) => {
    const bytes = raster.row(top + y);
    let before = BLANK;
    let isNewRow = false;
    for (let x = 0; x < above.length; x++) {
      const color = colorAt(bytes, left + x);
      if (color !== before) {
        colors.add(color);
        across.add(x);
      }
      isNewRow ||= color !== above[x];
      above[x] = before = color;
    }
    if (isNewRow) down.add(y);
  };

  for (let y = 0; y < bottom - top; y++) {
    scanRow(y);
    if (colors.size > MAX_COLORS + 1) return undefined;
    yield y / (bottom - top);
  }
  across.delete(0);
  down.delete(0);
  return colors.size > 1 ? { across: [...across], down: [...down] } : undefined;
}

/** Enlarging rounds every grid line the same way, so their errors span less than one pixel. */
function liesOnGrid(edges: number[], pixels: number, cells: number): boolean {
  let least = 0;
  let most = 0;
  return edges.every((edge) => {
    // In fractions of a pixel, of which there are `cells`, to keep to whole numbers.
    const error = edge * cells - Math.round((edge * cells) / pixels) * pixels;
    least = Math.min(least, error);
    most = Math.max(most, error);
    return most - least <= cells && Math.max(most, -least) < cells;
  });
}

/** The coarsest grid of square cells that explains every edge. */
function coarsestGrid(box: Box, { across, down }: Edges): GridSize {
  const { columns: width, rows: height } = sizeOf(box);
  const longSide = Math.max(width, height);
  for (let cells = 1; cells <= longSide / 2; cells++) {
    const scale = longSide / cells;
    const columns = Math.round(width / scale);
    const rows = Math.round(height / scale);
    const isEven = Number.isInteger(scale) && width % scale === 0 && height % scale === 0;
    const isSquare = Math.abs(columns * scale - width) + Math.abs(rows * scale - height) < 1;
    const evidence = (across.length + down.length) * Math.log2(scale / 2);
    if (!isEven && !(isSquare && evidence >= LEAST_EVIDENCE_BITS)) continue;
    if (!liesOnGrid(across, width, columns) || !liesOnGrid(down, height, rows)) continue;
    if (cells < LEAST_SPRITE_SIDE_CELLS) break;
    return { columns, rows };
  }
  return { columns: width, rows: height };
}

export interface TrueGrid extends GridSize {
  /** The pixels that it covers. */
  box: Box;
  isEnlarged: boolean;
}

/** The true grid of a part of an image, if that has few enough colors to be pixel art. */
export function* findTrueGrid(raster: Raster, box: Box): Work<TrueGrid | undefined> {
  const edges = yield* findEdges(raster, box);
  if (!edges) return undefined;
  const { columns, rows } = coarsestGrid(box, edges);
  const isEnlarged =
    columns < box.right - box.left &&
    edges.across.length + edges.down.length >= LEAST_EDGES_A_CELL * Math.max(columns, rows);
  return { columns, rows, box, isEnlarged };
}

/** The whole cells that are nearest to a crop of a grid that covers the image. */
export function cropGrid(grid: TrueGrid, crop: Box): TrueGrid {
  const cells = snap(crop, grid);
  const box = {
    left: (cells.left * grid.box.right) / grid.columns,
    top: (cells.top * grid.box.bottom) / grid.rows,
    right: (cells.right * grid.box.right) / grid.columns,
    bottom: (cells.bottom * grid.box.bottom) / grid.rows,
  };
  return { ...grid, ...sizeOf(cells), box };
}

/** Gives each cell the color at its middle, so that no new colors arise. */
export function* sampleMiddles(
  raster: Raster,
  box: Box,
  { columns, rows }: GridSize,
): Work<Mosaic> {
  const middle = (from: number, to: number, part: number, parts: number) =>
    Math.floor(from + ((part + 0.5) * (to - from)) / parts);
  const cells: Packed[] = [];
  for (let row = 0; row < rows; row++) {
    const bytes = raster.row(middle(box.top, box.bottom, row, rows));
    for (let column = 0; column < columns; column++) {
      cells.push(colorAt(bytes, middle(box.left, box.right, column, columns)));
    }
    yield row / rows;
  }
  return { columns, rows, cells, isExact: true };
}
