import type { Box } from '../../core/geometry.js';
import type { Work } from '../../core/work.js';
import { KINDS, type Kind } from '../image-options.js';
import { unpack, type Rgb } from '../model/colors.js';
import { lookOf, LOOKS, mayBePaper, paperAmong } from './drawing/paper/looks.js';
import { pack, type Raster } from './raster.js';

/** A smaller image is quick to judge in full. */
const LEAST_PIXELS = 2_000_000;
const SAMPLES = { rows: 9, across: 1000 };
/** Flat art has a few colors that cover most of it, or else many pixels just like their neighbors. */
const FLAT_ART = { colors: 48, coveredShare: 0.75, repeatedShare: 0.85 };

/** Of the middle of a drawing on paper, this share is smooth and has the paper's tint. */
const PAPER = { leastShare: 0.3, mostStep: 24 };

function showsPaper(colors: Rgb[]): boolean {
  const paper = paperAmong(colors);
  const bare = colors.filter(
    (color, at) =>
      lookOf(color, paper) <= LOOKS.dark &&
      Math.abs(color[1] - colors.at(at - 1)![1]) <= PAPER.mostStep,
  );
  return mayBePaper(paper) && bare.length >= PAPER.leastShare * colors.length;
}

const isOffEdge = (place: number, count: number) => Math.abs((place + 0.5) / count - 0.5) < 0.375;

/** The kinds that an image may be. A few rows of a large one rule some out, which spares judging it in full. */
export function* possibleKinds(
  raster: Raster,
  { left, top, right, bottom }: Box,
): Work<readonly Kind[]> {
  if ((right - left) * (bottom - top) < LEAST_PIXELS) return KINDS;
  const counts = new Map<number, number>();
  const middle: Rgb[] = [];
  let repeated = 0;
  for (let line = 0; line < SAMPLES.rows; line++) {
    const bytes = raster.row(Math.floor(top + ((line + 0.5) * (bottom - top)) / SAMPLES.rows));
    let before = -1;
    for (let sample = 0; sample < SAMPLES.across; sample++) {
      const at = 4 * Math.floor(left + (sample * (right - left)) / SAMPLES.across);
      const color = pack(bytes[at]!, bytes[at + 1]!, bytes[at + 2]!);
      const rough = color & 0xf8f8f8;
      counts.set(rough, (counts.get(rough) ?? 0) + 1);
      if (color === before) repeated++;
      before = color;
      if (isOffEdge(line, SAMPLES.rows) && isOffEdge(sample, SAMPLES.across))
        middle.push(unpack(color));
    }
    yield line / SAMPLES.rows;
  }
  const total = SAMPLES.rows * SAMPLES.across;
  const frequent = [...counts.values()].sort((a, b) => b - a).slice(0, FLAT_ART.colors);
  const covered = frequent.reduce((sum, count) => sum + count);
  const isFlat =
    covered >= FLAT_ART.coveredShare * total || repeated >= FLAT_ART.repeatedShare * total;
  if (isFlat) return KINDS;
  return showsPaper(middle) ? ['drawing', 'photo'] : ['photo'];
}
