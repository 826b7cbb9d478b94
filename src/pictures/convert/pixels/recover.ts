import { mapInSteps, stage, type Work } from '../../../core/work.js';
import type { Mosaic } from '../raster.js';
import { colorOf, toneGap, type WorkingImage } from '../working-image.js';
import { fitGrid } from './fit-grid.js';
import { mergeNoise, neighborsOf, type Merged } from './merge-noise.js';
import { sampleCells, type Sample } from './sample-cells.js';

/** Above this sharpness cells are flat, and below it only their very middles have their colors. */
const LEAST_FLAT_SHARPNESS = 0.62;
const SAMPLED_SHARE = { flat: 0.55, smooth: 0.1 };
/** A cell is uneven if its spread is more than noise and the blur of its neighbors explain. */
const UNEVEN = { spread: 36, byContrast: 0.5, mostShare: 0.08 };
const LEAST_EDGE_CONTRAST = 30;
const LEAST_CLEAN_SHARE = 0.95;
/** An enlarged or blocky photo has a grid too, but its colors are many, or fade into one another. */
const NOISY = { mostNoise: 7, leastCellsAColor: 8, leastEdgeShare: 0.55, sureFit: 0.8 };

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

/** Recovers pixel art from an enlargement. Unless it `isKnown` to be that, it must be plain to see. */
export function* recoverSprite(image: WorkingImage, isKnown: boolean): Work<Sprite | undefined> {
  const grid = yield* stage(0, 0.6, fitGrid(image));
  if (!grid) return undefined;
  const { across, down, sharpness } = grid;
  const isFlat = sharpness >= LEAST_FLAT_SHARPNESS;
  const samples = yield* stage(0.6, 0.7, sampleCells(image, grid, SAMPLED_SHARE.flat));
  if (!isKnown && !(yield* stage(0.7, 0.7, areEven(samples, across.count)))) return undefined;
  const middles = isFlat
    ? samples
    : yield* stage(0.7, 0.8, sampleCells(image, grid, SAMPLED_SHARE.smooth));
  const tones = middles.map(({ tone }) => tone);
  const isClean =
    isFlat &&
    samples.filter(({ spread }) => spread === 0).length > LEAST_CLEAN_SHARE * tones.length;
  const merged = isClean ? undefined : yield* stage(0.8, 1, mergeNoise(tones, across.count));

  const isSure = isKnown || isClean || Math.min(sharpness, grid.cornerFit) >= NOISY.sureFit;
  if (!isSure && !(merged && hasSpriteColors(merged, across.count))) return undefined;
  const cells = (merged?.cells ?? tones).map(colorOf);
  return {
    columns: across.count,
    rows: down.count,
    cells,
    isExact: true,
    cellPx: across.period,
    sharpness,
  };
}
