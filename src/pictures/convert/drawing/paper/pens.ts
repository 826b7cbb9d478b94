// Tells pens apart by the mix of light that they take away, which pressing harder does not change.
import { distance, type Point } from '../../../../core/geometry.js';
import type { Work } from '../../../../core/work.js';
import type { Marks } from './marks.js';
import { blur, mapChannels, planeOf, type Plane } from '../../planes.js';

/** A mix is a point on a square chart with this many steps a side: red's share, and blue's. */
const STEPS = 48;
/** One pen's mixes scatter by about this many steps. */
const SCATTER = 1.5;
const LEAST_PEN_GAP = 4.5;
const LEAST_PEN_SHARE = 0.008;
const MOST_PENS = 12;

const placeOnChart = (mix: number): Point => ({ x: mix % STEPS, y: Math.floor(mix / STEPS) });

/** Each pixel's place on the chart. Its neighbors count too, as a camera's colors are noisy. */
function* mixesOf(marks: Marks): Work<Uint16Array> {
  const [reds, greens, blues] = mapChannels((at) => blur(marks.channels[at], marks, 1));
  yield 0.5;
  const mixes = new Uint16Array(reds.length);
  for (let pixel = 0; pixel < mixes.length; pixel++) {
    if (!marks.depths[pixel]) continue;
    const scale = (STEPS - 1) / (reds[pixel]! + greens[pixel]! + blues[pixel]! || 1);
    mixes[pixel] = Math.round(blues[pixel]! * scale) * STEPS + Math.round(reds[pixel]! * scale);
  }
  return mixes;
}

/** The peaks of the chart. Where two pens overlap, their blends make a ridge and no peak. */
function* findPeaks(weights: Float64Array): Work<Point[]> {
  const used = [...weights.keys()]
    .filter((mix) => weights[mix]! > 0)
    .map((mix) => ({ ...placeOnChart(mix), weight: weights[mix]! }));
  const spots = [];
  for (const spot of used) {
    let height = 0;
    for (const { x, y, weight } of used) {
      const square = ((x - spot.x) ** 2 + (y - spot.y) ** 2) / SCATTER ** 2;
      if (square < 9) height += weight * Math.exp(-square / 2);
    }
    spots.push({ ...spot, height });
    yield 1;
  }
  spots.sort((a, b) => b.height - a.height);
  const least = LEAST_PEN_SHARE * used.reduce((sum, { weight }) => sum + weight, 0);
  const peaks: Point[] = [];
  for (const [rank, spot] of spots.entries()) {
    if (peaks.length === MOST_PENS || (rank > 0 && spot.height < least)) break;
    const isPeak = spots.slice(0, rank).every((higher) => distance(higher, spot) > 2);
    if (isPeak && peaks.every((peak) => distance(peak, spot) >= LEAST_PEN_GAP)) peaks.push(spot);
  }
  return peaks;
}

/** For each pixel the number of its pen, from 1, or 0 for paper. */
export function* findPens(marks: Marks): Work<{ pens: Plane; count: number }> {
  const { depths } = marks;
  const mixes = yield* mixesOf(marks);
  const weights = new Float64Array(STEPS ** 2);
  // The deeper a mark is, the surer is its mix.
  for (let pixel = 0; pixel < depths.length; pixel++)
    weights[mixes[pixel]!]! += depths[pixel]! ** 2;
  const peaks = yield* findPeaks(weights);
  const penOfMix = weights.map((_, mix) => {
    const gaps = peaks.map((peak) => distance(peak, placeOnChart(mix)));
    return 1 + gaps.indexOf(Math.min(...gaps));
  });
  return {
    pens: planeOf(marks, (pixel) => depths[pixel]! && penOfMix[mixes[pixel]!]!),
    count: peaks.length,
  };
}
