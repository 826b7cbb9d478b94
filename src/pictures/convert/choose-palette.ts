import { clamp } from '../../core/checks.js';
import { seededRandom, type Random } from '../../core/random.js';
import { sum } from '../../core/statistics.js';
import { mapInSteps, stage, type Work } from '../../core/work.js';
import type { Rgb } from '../model/colors.js';
import { difference, nearest, shadeOf, type Shade } from './shade.js';

/** A foggy photo gets closer colors rather than fewer than this. */
export const FEWEST_WANTED_COLORS = 8;
/** Past those, a color is left out if it saves less than this much of one color's share of error. */
const LEAST_SAVING = 1 / 3;
const MAX_SAMPLES = 4096;
/** The error, in ΔE00, that counts double. */
const GLARING_ERROR = 30;
const CANDIDATES_PER_SEED = 12;
/** How far a color may move in each round, in sRGB units. */
const STRIDES = [8, 8, 4, 4, 4, 2, 2, 2, 2, 1, 1, 1];
/** Lighter and darker first, as most of a color's cells differ from it that way. */
const DIRECTIONS: Rgb[] = [
  [1, 1, 1],
  [-1, -1, -1],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** Large errors count extra, so that a small but distinct part such as an eye gets a color. */
const costOf = (error: number) => error * (1 + error / GLARING_ERROR);

function drawByWeight(weights: number[], total: number, random: Random): number {
  let rest = (total * random(2 ** 30)) / 2 ** 30;
  return weights.findIndex((weight) => (rest -= weight) < 0);
}

/** The cost of the samples, which have these errors, if the palette had one more shade. */
function costWith(samples: Shade[], errors: number[], shade: Shade): number {
  let cost = 0;
  for (let index = 0; index < samples.length; index++) {
    const error = errors[index]!;
    cost += costOf(Math.min(error, difference(samples[index]!, shade, error)));
  }
  return cost;
}

/** Greedy k-means++: each new color is the best of a few drawn from the worst-served samples. */
function* seedSpread(samples: Shade[], count: number, gap: number, random: Random): Work<Shade[]> {
  const palette: Shade[] = [];
  const beyondAnyError = 200;
  let errors = samples.map(() => beyondAnyError);
  while (palette.length < count) {
    const weights = errors.map((error) => (error < gap ? 0 : error));
    const total = sum(weights);
    let best: { shade: Shade; cost: number } | undefined;
    for (let attempt = 0; attempt < CANDIDATES_PER_SEED; attempt++) {
      const shade = samples[drawByWeight(weights, total, random)];
      if (!shade) break;
      const cost = costWith(samples, errors, shade);
      if (!best || cost < best.cost) best = { shade, cost };
      yield palette.length / count;
    }
    if (!best) break;
    const { shade, cost } = best;
    const saving = (sum(errors.map(costOf)) - cost) / (cost / count);
    if (saving < LEAST_SAVING && palette.length >= FEWEST_WANTED_COLORS) break;
    palette.push(shade);
    errors = errors.map((error, at) => Math.min(error, difference(samples[at]!, shade, error)));
  }
  return palette;
}

function costFor(members: Shade[], shade: Shade): number {
  let cost = 0;
  for (const member of members) cost += costOf(difference(member, shade));
  return cost;
}

/** Moves one color wherever that suits its samples better and keeps it clear of the others. */
function* nudge(palette: Shade[], index: number, members: Shade[], stride: number, gap: number) {
  let least = costFor(members, palette[index]!);
  for (const direction of DIRECTIONS) {
    const { rgb } = palette[index]!;
    const moved = shadeOf(
      rgb.map((channel, axis) => clamp(channel + stride * direction[axis]!, 0, 255)) as Rgb,
    );
    if (palette.some((other, at) => at !== index && difference(moved, other, gap) < gap)) continue;
    const cost = costFor(members, moved);
    if (cost < least) {
      least = cost;
      palette[index] = moved;
    }
    yield index / palette.length;
  }
}

/** Like k-means, but ΔE00 has no formula for a cluster's middle, so each color searches for it. */
function* refine(samples: Shade[], palette: Shade[], gap: number): Work<void> {
  let owners: number[] = [];
  for (const [round, stride] of STRIDES.entries()) {
    const progress = round / STRIDES.length;
    const owning = mapInSteps(samples, (sample, at) => nearest(sample, palette, owners[at]));
    owners = yield* stage(progress, progress, owning);
    for (const index of palette.keys()) {
      const members = samples.filter((_, at) => owners[at] === index);
      yield* stage(progress, progress, nudge(palette, index, members, stride, gap));
    }
  }
}

/** One shade from each of `MAX_SAMPLES` equal runs. A fixed step would fall in with the columns. */
function thinOut(shades: Shade[], random: Random): Shade[] {
  if (shades.length <= MAX_SAMPLES) return shades;
  return Array.from(
    { length: MAX_SAMPLES },
    (_, run) => shades[Math.floor((run * shades.length + random(shades.length)) / MAX_SAMPLES)]!,
  );
}

export interface PalettePlan {
  /** The most colors to choose. */
  count: number;
  /** The least difference between any two, in ΔE00. */
  gap: number;
}

/** Colors that suit the shades, from light to dark. */
export function* choosePalette(shades: Shade[], { count, gap }: PalettePlan): Work<Shade[]> {
  const random = seededRandom('palette');
  const samples = thinOut(shades, random);
  const palette = yield* stage(0, 0.3, seedSpread(samples, count, gap, random));
  yield* stage(0.3, 1, refine(samples, palette, gap));
  return palette.sort((one, other) => other.lightness - one.lightness);
}
