import { clamp } from '../../../core/checks.js';
import { mapInSteps, stage, type Work } from '../../../core/work.js';
import { unpack } from '../../model/colors.js';
import { BLANK, MAX_COLORS } from '../../model/picture.js';
import type { Packed } from '../raster.js';
import { difference, shadeOf } from '../shade.js';
import { mapTone, nearestTone, toneGap, type Tone } from '../working-image.js';

/** Scaling and compression mix some of its neighbors into each cell. These shares are tried. */
const BLURS = [0, 0.015, 0.03, 0.05, 0.075, 0.1, 0.14, 0.19];
/** A cell may be this far from its true color, and further where its neighbors differ from it. */
const DOUBT = { least: 9, byContrast: 0.085 };
/** Colors within this ΔE00 are one color under faint shading. */
const FAINT_GAP = 3;

export function neighborsOf(tones: Tone[], columns: number, cell: number): Tone[] {
  const column = cell % columns;
  const others = [
    cell - columns,
    cell + columns,
    column > 0 ? cell - 1 : cell,
    column < columns - 1 ? cell + 1 : cell,
  ];
  return others.map((other) => tones[other] ?? tones[cell]!);
}

function sharpen(tones: Tone[], columns: number, blur: number): Tone[] {
  return tones.map((tone, cell) => {
    const neighbors = neighborsOf(tones, columns, cell);
    return mapTone((channel) => {
      const around = neighbors.reduce((sum, other) => sum + other[channel]!, 0);
      return clamp(tone[channel]! + blur * (4 * tone[channel]! - around), 0, 255);
    });
  });
}

export interface Merged {
  cells: Tone[];
  colorCount: number;
  /** The mean distance by which cells were moved. */
  noise: number;
}

/** The surest cells found the colors, and each later one joins a color if it could be that one. */
function* cluster(tones: Tone[], doubts: number[]): Work<Merged | undefined> {
  const centers: Tone[] = [];
  const weights: number[] = [];
  for (const cell of [...tones.keys()].sort((a, b) => doubts[a]! - doubts[b]!)) {
    const tone = tones[cell]!;
    const weight = doubts[cell]! ** -2;
    const nearest = nearestTone(tone, centers);
    const center = centers[nearest];
    if (center && toneGap(tone, center) <= doubts[cell]!) {
      const share = weight / (weights[nearest]! += weight);
      centers[nearest] = mapTone((at) => center[at]! + share * (tone[at]! - center[at]!));
    } else {
      weights.push(weight);
      if (centers.push(tone) > MAX_COLORS) return undefined;
    }
    if (cell % 256 === 0) yield 0;
  }
  const cells = yield* mapInSteps(tones, (tone) => centers[nearestTone(tone, centers)]!);
  const moved = cells.reduce((sum, center, cell) => sum + toneGap(center, tones[cell]!), 0);
  return { cells, colorCount: new Set(cells).size, noise: moved / cells.length };
}

/** Gives each color's cells to a more frequent color that could hardly be told from it, if there is one. */
export function mergeShading(cells: Packed[]): Packed[] {
  const counts = new Map<Packed, number>();
  for (const color of cells) if (color !== BLANK) counts.set(color, (counts.get(color) ?? 0) + 1);
  const kept: Packed[] = [];
  const merges = new Map<Packed, Packed>();
  for (const [color] of [...counts].sort(([, a], [, b]) => b - a)) {
    const shade = shadeOf(unpack(color));
    const alike = kept.find((other) => difference(shade, shadeOf(unpack(other))) < FAINT_GAP);
    if (alike === undefined) kept.push(color);
    else merges.set(color, alike);
  }
  return cells.map((color) => merges.get(color) ?? color);
}

/** Gives noisy cells their true colors back. Gives nothing if they have too many to be pixel art. */
export function* mergeNoise(tones: Tone[], columns: number): Work<Merged | undefined> {
  const doubts = yield* stage(
    0,
    0,
    mapInSteps(tones, (tone, cell) => {
      const gaps = neighborsOf(tones, columns, cell).map((other) => toneGap(tone, other));
      return DOUBT.least + DOUBT.byContrast * Math.hypot(...gaps);
    }),
  );
  const costOf = (merged: Merged) => merged.colorCount + merged.noise;
  let best: Merged | undefined;
  for (const [index, blur] of BLURS.entries()) {
    const progress = index / BLURS.length;
    const merged = yield* stage(progress, progress, cluster(sharpen(tones, columns, blur), doubts));
    if (merged && (!best || costOf(merged) < costOf(best))) best = merged;
  }
  return best;
}
