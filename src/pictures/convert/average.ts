import type { Box } from '../../core/geometry.js';
import { mapInSteps, stage, type Work } from '../../core/work.js';
import { BLANK } from '../model/picture.js';
import { pack, type GridSize, type Mosaic, type Raster } from './raster.js';
import { LIGHT } from './shade.js';

/** Red, green and blue light, each weighted by opacity, then the opacity itself. */
const SUMS_PER_CELL = 4;

function channelOf(light: number): number {
  const share = light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
  return Math.round(255 * share);
}

/** How much of a pixel lies between two positions. */
const overlap = (pixel: number, from: number, to: number) =>
  Math.min(pixel + 1, to) - Math.max(pixel, from);

/** The edges of `count` equal parts, the last of which ends exactly at `to`. */
const divide = (from: number, to: number, count: number) =>
  Float64Array.from({ length: count + 1 }, (_, part) => from + (part * (to - from)) / count);

function addRow(sums: Float64Array, bytes: ArrayLike<number>, edges: Float64Array, share: number) {
  for (let column = 0; column < edges.length - 1; column++) {
    const from = edges[column]!;
    const to = edges[column + 1]!;
    const first = Math.floor(from);
    const last = Math.ceil(to) - 1;
    let red = 0;
    let green = 0;
    let blue = 0;
    let opacity = 0;
    for (let x = first; x <= last; x++) {
      const weight = bytes[4 * x + 3]! * (x > first && x < last ? 1 : overlap(x, from, to));
      red += weight * LIGHT[bytes[4 * x]!]!;
      green += weight * LIGHT[bytes[4 * x + 1]!]!;
      blue += weight * LIGHT[bytes[4 * x + 2]!]!;
      opacity += weight;
    }
    const at = column * SUMS_PER_CELL;
    sums[at]! += share * red;
    sums[at + 1]! += share * green;
    sums[at + 2]! += share * blue;
    sums[at + 3]! += share * opacity;
  }
}

function* sumCells(raster: Raster, box: Box, { columns, rows }: GridSize): Work<Float64Array> {
  const columnEdges = divide(box.left, box.right, columns);
  const rowEdges = divide(box.top, box.bottom, rows);
  const sums = new Float64Array(columns * rows * SUMS_PER_CELL);
  for (let row = 0; row < rows; row++) {
    const rowSums = sums.subarray(row * columns * SUMS_PER_CELL);
    const from = rowEdges[row]!;
    const to = rowEdges[row + 1]!;
    for (let y = Math.floor(from); y < to; y++) {
      addRow(rowSums, raster.row(y), columnEdges, overlap(y, from, to));
      yield row / rows;
    }
  }
  return sums;
}

/** Gives each cell the mean of the light under it, as the eye would from a distance. */
export function* average(raster: Raster, box: Box, size: GridSize): Work<Mosaic> {
  const sums = yield* stage(0, 0.9, sumCells(raster, box, size));
  const opacities = Array.from(
    { length: size.columns * size.rows },
    (_, cell) => sums[cell * SUMS_PER_CELL + 3]!,
  );
  // Measured against the most solid cell, so that a faint image or thin lines do not vanish.
  const blankUpTo = opacities.reduce((most, opacity) => Math.max(most, opacity)) / 2;
  const colorOf = (opacity: number, cell: number) => {
    if (opacity <= blankUpTo) return BLANK;
    const channel = (offset: number) => channelOf(sums[cell * SUMS_PER_CELL + offset]! / opacity);
    return pack(channel(0), channel(1), channel(2));
  };
  return { ...size, cells: yield* stage(0.9, 1, mapInSteps(opacities, colorOf)), isExact: false };
}
