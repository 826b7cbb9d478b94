// Finds the grid of enlarged pixel art that is no longer exact, by the period of its edges.
import { FULL_TURN } from '../../../core/geometry.js';
import { stage, type Work } from '../../../core/work.js';
import { MAX_SIDE_CELLS } from '../../model/picture.js';
import type { WorkingImage } from '../working-image.js';
import { MOST_LINES, type Grid } from './grid.js';

const LEAST_PERIOD_PX = 2.8;
const LEAST_CELLS = 6;
/** Periods are tried this many cells apart over the image's length. */
const SEARCH_STEP = 0.2;
/** Edges that fit a period also fit its half. The longer one wins unless it fits worse than this. */
const LONGER_PERIOD_SHARE = 0.94;
/** A part of a cell at the image's edge counts from this share on. */
const LEAST_EDGE_CELL = 0.7;
/** A few straight edges fit some period by luck, so each axis must have this many that count. */
const LEAST_EDGES = 2.8;
const LEAST_FIT = { slope: 0.22, bend: 0.3 };
/** Pixel art has no slanted edges, so its corners fit at least this share as well as its edges do. */
const LEAST_CORNER_FIT = 0.55;
/** Edges and corners that fit this well leave no doubt. */
const SURE_FIT = 0.8;

/**
 * How much the image changes at each position along an axis. The `slope` peaks at the edges of cells.
 * Linear scaling spreads it evenly, but then the `bend` peaks at their middles. A `corner` is a change along both axes at once.
 */
type Profiles = Record<'slope' | 'bend' | 'corner', Float64Array>;

function* profilesOf({ width, height, data }: WorkingImage, isAcross: boolean): Work<Profiles> {
  const [length, lines] = isAcross ? [width, height] : [height, width];
  const [step, lineStep] = isAcross ? [4, 4 * width] : [4 * width, 4];
  const slope = new Float64Array(length);
  const [bend, corner] = [slope.slice(), slope.slice()];
  for (let line = 1; line < lines - 1; line += Math.ceil(lines / MOST_LINES)) {
    for (let position = 1; position < length - 1; position++) {
      const pixel = line * lineStep + position * step;
      for (let at = pixel; at < pixel + 4; at++) {
        const rise = data[at]! - data[at - step]!;
        const turn = data[at + step]! - data[at]! - rise;
        slope[position]! += rise * rise;
        const twist =
          data[at + lineStep]! -
          data[at + lineStep - step]! -
          data[at - lineStep]! +
          data[at - lineStep - step]!;
        corner[position]! += twist * twist;
        // Rounding to whole bytes bends even a straight ramp by one.
        if (turn > 1 || turn < -1) bend[position]! += turn * turn;
      }
    }
    yield line / lines;
  }
  return { slope, bend, corner };
}

/** How much of a profile keeps to a period, from 0 to 1, and where its peaks then are. */
function fitOf(profile: Float64Array, period: number) {
  const [stepCos, stepSin] = [Math.cos(FULL_TURN / period), Math.sin(FULL_TURN / period)];
  let [cos, sin, x, y, total] = [1, 0, 0, 0, 0];
  for (let position = 0; position < profile.length; position++) {
    const weight = profile[position]!;
    x += weight * cos;
    y += weight * sin;
    total += weight;
    const turned = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = turned;
  }
  return {
    period,
    fit: Math.hypot(x, y) / (total || 1),
    peak: (Math.atan2(y, x) / FULL_TURN) * period,
  };
}

/** The number of peaks that count, were they all of one height. */
function edgeCount(profile: Float64Array, period: number, peak: number): number {
  const sums = new Float64Array(Math.ceil(profile.length / period) + 2);
  profile.forEach(
    (weight, position) => (sums[Math.round((position - peak) / period) + 1]! += weight),
  );
  const total = sums.reduce((sum, each) => sum + each);
  return total ** 2 / (sums.reduce((sum, each) => sum + each ** 2, 0) || 1);
}

/** The period that both axes share. */
function* findPeriod(profiles: Float64Array[]): Work<{ period: number; fit: number }> {
  const length = Math.max(...profiles.map((profile) => profile.length));
  const most = Math.min(MAX_SIDE_CELLS + 1, length / LEAST_PERIOD_PX);
  const trials = [{ period: length, fit: 0 }];
  for (let cells = LEAST_CELLS - 1; cells <= most; cells += SEARCH_STEP) {
    const period = length / cells;
    const [across, down] = profiles.map((profile) => fitOf(profile, period));
    // A small subject in a wide margin fits any long period, as it has so few of them.
    const isEnough = () =>
      edgeCount(profiles[0]!, period, across!.peak) >= LEAST_EDGES &&
      edgeCount(profiles[1]!, period, down!.peak) >= LEAST_EDGES;
    const fit = Math.sqrt(across!.fit * down!.fit);
    if (fit > LEAST_FIT.slope && isEnough()) trials.push({ period, fit });
    yield cells / most;
  }
  const best = Math.max(...trials.map(({ fit }) => fit));
  return trials.find(({ fit }) => fit >= LONGER_PERIOD_SHARE * best)!;
}

/** Sharpens the period for one axis, as rounding an image's size stretches each a little. */
function fitAxis(profile: Float64Array, rough: number, peaksInMiddle: boolean) {
  const { length } = profile;
  const trials = Array.from({ length: 61 }, (_, step) =>
    fitOf(profile, length / (length / rough + (step - 30) / 75)),
  );
  const { period, peak } = trials.reduce((best, other) => (other.fit > best.fit ? other : best));
  const edge = peaksInMiddle ? peak + 0.5 - period / 2 : peak;
  const start = edge - period * Math.floor(edge / period + 1 - LEAST_EDGE_CELL);
  const count = Math.floor((length - start) / period + 1 - LEAST_EDGE_CELL);
  return { period, lines: Array.from({ length: count + 1 }, (_, line) => start + line * period) };
}

export function* findEvenGrid(image: WorkingImage): Work<Grid | undefined> {
  const across = yield* stage(0, 0.3, profilesOf(image, true));
  const down = yield* stage(0.3, 0.6, profilesOf(image, false));
  const slope = yield* stage(0.6, 0.8, findPeriod([across.slope, down.slope]));
  const bend = yield* stage(0.8, 1, findPeriod([across.bend, down.bend]));
  const isLinear = bend.fit > Math.max(LEAST_FIT.bend, 1.8 * slope.fit);
  if (!isLinear && slope.fit === 0) return undefined;
  const [kind, { period }] = isLinear ? (['bend', bend] as const) : (['slope', slope] as const);
  const columns = fitAxis(across[kind], period, isLinear);
  const rows = fitAxis(down[kind], period, isLinear);
  const cornerFit = Math.sqrt(
    fitOf(across.corner, columns.period).fit * fitOf(down.corner, rows.period).fit,
  );
  if (!isLinear && cornerFit < LEAST_CORNER_FIT * slope.fit) return undefined;
  const sharpness = isLinear ? 0 : slope.fit;
  return {
    across: columns.lines,
    down: rows.lines,
    cellPx: columns.period,
    sharpness,
    isSure: Math.min(sharpness, cornerFit) >= SURE_FIT,
  };
}
