import type { Box } from '../../core/geometry.js';
import { clamp } from '../../core/checks.js';
import { mapInSteps, stage, type Work } from '../../core/work.js';
import type { Rgb } from '../model/colors.js';
import { BLANK } from '../model/picture.js';
import { sizeOf } from './grid-size.js';
import { pack, type GridSize, type Mosaic, type Raster } from './raster.js';
import { grayOf, LIGHT } from './shade.js';

/** Red, green and blue light, each weighted by opacity, then the opacity itself. */
const SUMS_PER_PATCH = 4;
/** A cell is looked at as up to this many patches each way. A fine grid keeps its features without them. */
const PATCHES = { mostEachWay: 4, mostInAll: 80_000 };
/** Of a large photo, this many rows of pixels tell a patch's color. */
const MOST_ROWS_A_PATCH = 4;
/** A patch counts double if it is this much darker or lighter than the cells around it, and more with the square of that. */
const FEATURE_CONTRAST = { dark: 14, light: 26 };
/** A cell that is this much darker than those around it is made darker yet, by a share of the rest. */
const DEEPENING = { leastContrast: 16, share: 0.45 };

const CHANNEL_STEPS = 4096;
/** The sRGB channel for each amount of light. A table, as a power for each patch would be slow. */
const CHANNELS = /* @__PURE__ */ Float64Array.from({ length: CHANNEL_STEPS + 1 }, (_, step) => {
  const light = step / CHANNEL_STEPS;
  return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
});

const channelOf = (light: number) => CHANNELS[Math.round(light * CHANNEL_STEPS)]!;

/** How much of a pixel lies between two positions. */
const overlap = (pixel: number, from: number, to: number) =>
  Math.min(pixel + 1, to) - Math.max(pixel, from);

/** The edges of `count` equal parts, the last of which ends exactly at `to`. */
const edgesOf = (from: number, to: number, count: number) =>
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
    const at = column * SUMS_PER_PATCH;
    sums[at]! += share * red;
    sums[at + 1]! += share * green;
    sums[at + 2]! += share * blue;
    sums[at + 3]! += share * opacity;
  }
}

/** For each patch, the mean of its light, as the eye sees fine detail from a distance, and then its opacity. */
function* readPatches(raster: Raster, box: Box, { columns, rows }: GridSize): Work<Float64Array> {
  const columnEdges = edgesOf(box.left, box.right, columns);
  const rowEdges = edgesOf(box.top, box.bottom, rows);
  const sums = new Float64Array(columns * rows * SUMS_PER_PATCH);
  for (let row = 0; row < rows; row++) {
    const rowSums = sums.subarray(row * columns * SUMS_PER_PATCH);
    const from = rowEdges[row]!;
    const to = rowEdges[row + 1]!;
    const step = Math.ceil((to - from) / MOST_ROWS_A_PATCH);
    for (let y = Math.floor(from); y < to; y += step) {
      addRow(rowSums, raster.row(y), columnEdges, Math.min(y + step, to) - Math.max(y, from));
      yield row / rows;
    }
    for (let at = 0; at < columns * SUMS_PER_PATCH; at += SUMS_PER_PATCH)
      for (let channel = at; channel < at + 3; channel++)
        rowSums[channel] = channelOf(rowSums[channel]! / (rowSums[at + 3]! || 1));
  }
  return sums;
}

interface Mean {
  rgb: Rgb;
  gray: number;
  opacity: number;
}

/** The grays that nearly all of the cells around a cell lie between. */
interface Surroundings {
  dark: number;
  light: number;
}

/**
 * An eye or a mast stands out from these. The side of a large area does not, as three of the cells
 * around share its gray. A cell at the border has none, so that a thin frame does not stand out.
 */
function surroundingsOf(means: Mean[], columns: number, cell: number): Surroundings | undefined {
  if (cell % columns === 0 || (cell + 1) % columns === 0) return undefined;
  const [above, below] = [cell - columns, cell + columns];
  const around = [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1];
  if (!around.every((other) => means[other]?.opacity)) return undefined;
  const grays = around.map((other) => means[other]!.gray).sort((a, b) => a - b);
  return { dark: grays[2]!, light: grays.at(-3)! };
}

function weightOf(gray: number, { dark, light }: Surroundings): number {
  const contrast = Math.max(
    0,
    (dark - gray) / FEATURE_CONTRAST.dark,
    (gray - light) / FEATURE_CONTRAST.light,
  );
  return 1 + contrast ** 2;
}

/** An eye that is smaller than a cell is still mixed with skin, which this makes up for. */
function deepen({ rgb, gray }: Mean, { dark }: Surroundings): Rgb {
  const drop = DEEPENING.share * Math.max(0, dark - gray - DEEPENING.leastContrast);
  const factor = Math.max(0.5, 1 - drop / (gray || 1));
  return rgb.map((channel) => factor * channel) as Rgb;
}

/** Gives each cell the mean of the colors under it, in which small dark and bright features count extra. */
export function* average(raster: Raster, box: Box, size: GridSize): Work<Mosaic> {
  const { columns, rows } = size;
  const fitting = Math.min(
    Math.sqrt(PATCHES.mostInAll / (columns * rows)),
    sizeOf(box).columns / columns,
  );
  const split = clamp(Math.floor(fitting), 1, PATCHES.mostEachWay);
  const fine = { columns: split * columns, rows: split * rows };
  const patches = yield* stage(0, 0.9, readPatches(raster, box, fine));

  function meanOf(cell: number, surroundings?: Surroundings): Mean {
    const first = split * (fine.columns * Math.floor(cell / columns) + (cell % columns));
    let [red, green, blue, weights, opacity] = [0, 0, 0, 0, 0];
    for (let index = 0; index < split * split; index++) {
      const at =
        SUMS_PER_PATCH * (first + fine.columns * Math.floor(index / split) + (index % split));
      const rgb: Rgb = [patches[at]!, patches[at + 1]!, patches[at + 2]!];
      const weight = patches[at + 3]! * (surroundings ? weightOf(grayOf(rgb), surroundings) : 1);
      red += weight * rgb[0];
      green += weight * rgb[1];
      blue += weight * rgb[2];
      weights += weight;
      opacity += patches[at + 3]!;
    }
    const rgb: Rgb = weights > 0 ? [red / weights, green / weights, blue / weights] : [0, 0, 0];
    return { rgb, gray: grayOf(rgb), opacity };
  }

  const cells = [...Array(columns * rows).keys()];
  const means = yield* stage(
    0.9,
    0.95,
    mapInSteps(cells, (cell) => meanOf(cell)),
  );
  // Measured against the most solid cell, so that a faint image or thin lines do not vanish.
  const blankUpTo = means.reduce((most, { opacity }) => Math.max(most, opacity), 0) / 2;
  const colorOf = (mean: Mean, cell: number) => {
    if (mean.opacity <= blankUpTo) return BLANK;
    const around = split > 1 ? surroundingsOf(means, columns, cell) : undefined;
    const [red, green, blue] = around ? deepen(meanOf(cell, around), around) : mean.rgb;
    return pack(Math.round(red), Math.round(green), Math.round(blue));
  };
  return { ...size, cells: yield* stage(0.95, 1, mapInSteps(means, colorOf)), isExact: false };
}
