import { commonest } from '../../../core/statistics.js';
import { mapInSteps, stage, type Work } from '../../../core/work.js';
import { MAX_SIDE_CELLS } from '../../model/picture.js';
import type { Mosaic, Packed } from '../raster.js';
import { colorOf, toneGap, type WorkingImage } from '../working-image.js';
import { findEvenGrid } from './even-grid.js';
import type { Grid } from './grid.js';
import { mergeNoise, mergeShading, neighborsOf, type Merged } from './merge-noise.js';
import { sampleCells, type Sample } from './sample-cells.js';
import { findUnevenGrid, type UnevenGrid } from './uneven-grid.js';

/** Above this sharpness cells are flat, and below it only their very middles have their colors. */
const LEAST_FLAT_SHARPNESS = 0.62;
const SAMPLED_SHARE = { flat: 0.55, smooth: 0.1 };
/** A cell is uneven if its spread is more than noise and the blur of its neighbors explain. */
const UNEVEN = { spread: 36, byContrast: 0.5, mostShare: 0.08 };
const LEAST_EDGE_CONTRAST = 30;
const LEAST_CLEAN_SHARE = 0.95;
/** An enlarged or blocky photo has a grid too, but its colors are many, or fade into one another. */
const NOISY = { mostNoise: 7, leastCellsAColor: 8, leastEdgeShare: 0.55 };
/** Cells are of one size if this share of the edges is within a pixel, or a tenth of a cell, of even lines. */
const EVEN = { leastShare: 0.9, play: 0.1 };
/** A grid that is this many times finer than the edges need is not the picture's own. */
const MOST_NEEDLESS_FINENESS = 2.5;
/** A few straight lines fit some grid by luck, and leave fewer different rows or columns than this. */
const LEAST_DIFFERENT_LINES = 4;

export interface Sprite extends Mosaic {
  /** The side of a cell in the image. */
  cellPx: number;
  sharpness: number;
}

/** In a drawing, lines and edges run through the cells of any grid. */
function* areEven(samples: Sample[], columns: number): Work<boolean> {
  const tones = samples.map(({ tone }) => tone);
  const contrasts = yield* mapInSteps(tones, (tone, cell) =>
    Math.max(...neighborsOf(tones, columns, cell).map((other) => toneGap(tone, other))),
  );
  const uneven = samples.filter(
    ({ spread }, cell) => spread > UNEVEN.spread + UNEVEN.byContrast * contrasts[cell]!,
  );
  return (
    uneven.length <
    UNEVEN.mostShare * contrasts.filter((contrast) => contrast > LEAST_EDGE_CONTRAST).length
  );
}

/** The background does not count, as it is clean in the cells of any grid. */
function areClean(samples: Sample[]): boolean {
  const background = commonest(samples.map(({ tone }) => colorOf(tone)));
  const subject = samples.filter(({ tone }) => colorOf(tone) !== background);
  return subject.filter(({ spread }) => spread === 0).length > LEAST_CLEAN_SHARE * subject.length;
}

function hasSpriteColors({ cells, colorCount, noise }: Merged, columns: number): boolean {
  const steps = cells
    .flatMap((tone, cell) => neighborsOf(cells, columns, cell).map((other) => toneGap(tone, other)))
    .filter((step) => step > 0);
  return (
    noise <= NOISY.mostNoise &&
    colorCount <= cells.length / NOISY.leastCellsAColor &&
    steps.filter((step) => step > 1.5 * LEAST_EDGE_CONTRAST).length >=
      NOISY.leastEdgeShare * steps.length
  );
}

function isVaried(cells: Packed[], columns: number): boolean {
  const countOf = (lineOf: (cell: number) => number) => {
    const lines: string[] = [];
    cells.forEach((color, cell) => (lines[lineOf(cell)] = `${lines[lineOf(cell)] ?? ''} ${color}`));
    return new Set(lines).size;
  };
  const counts = [countOf((cell) => cell % columns), countOf((cell) => Math.floor(cell / columns))];
  return Math.min(...counts) >= LEAST_DIFFERENT_LINES;
}

const lineCount = ({ across, down }: Grid) => across.length + down.length;

/** A fine even grid lies near the strongest edges of uneven cells by luck, but not near all of them. */
function explains(even: Grid, { edges, cellPx, isSure }: UnevenGrid): boolean {
  if (isSure && cellPx > MOST_NEEDLESS_FINENESS * even.cellPx) return false;
  const play = Math.max(1, EVEN.play * even.cellPx);
  const hits = (['across', 'down'] as const).flatMap((axis) =>
    edges[axis].map((edge) => even[axis].some((line) => Math.abs(line - edge) <= play)),
  );
  return hits.filter(Boolean).length >= EVEN.leastShare * hits.length;
}

function* readCells(image: WorkingImage, grid: Grid, isKnown: boolean): Work<Sprite | undefined> {
  const { cellPx, sharpness } = grid;
  const [columns, rows] = [grid.across.length - 1, grid.down.length - 1];
  if (Math.max(columns, rows) > MAX_SIDE_CELLS) return undefined;
  const isFlat = sharpness >= LEAST_FLAT_SHARPNESS;
  const samples = yield* stage(0, 0.25, sampleCells(image, grid, SAMPLED_SHARE.flat));
  if (!isKnown && !(yield* stage(0.25, 0.25, areEven(samples, columns)))) return undefined;
  const middles = isFlat
    ? samples
    : yield* stage(0.25, 0.5, sampleCells(image, grid, SAMPLED_SHARE.smooth));
  const tones = middles.map(({ tone }) => tone);
  const isClean = isFlat && areClean(samples);
  const merged = isClean ? undefined : yield* stage(0.5, 1, mergeNoise(tones, columns));

  const isSure = isKnown || isClean || grid.isSure;
  if (!isSure && !(merged && hasSpriteColors(merged, columns))) return undefined;
  const cells = merged ? mergeShading(merged.cells.map(colorOf)) : tones.map(colorOf);
  if (!isKnown && !isVaried(cells, columns)) return undefined;
  return { columns, rows, cells, isExact: true, cellPx, sharpness };
}

/** Recovers pixel art from an enlargement. Unless it `isKnown` to be that, it must be plain to see. */
export function* recoverSprite(image: WorkingImage, isKnown: boolean): Work<Sprite | undefined> {
  const even = yield* stage(0, 0.4, findEvenGrid(image));
  const uneven = yield* stage(0.4, 0.6, findUnevenGrid(image));
  const isUneven = even && uneven && lineCount(uneven) < lineCount(even) && !explains(even, uneven);
  for (const grid of isUneven ? [uneven, even] : [even, uneven]) {
    const sprite = grid && (yield* stage(0.6, 0.6, readCells(image, grid, isKnown)));
    if (sprite) return sprite;
  }
  return undefined;
}
