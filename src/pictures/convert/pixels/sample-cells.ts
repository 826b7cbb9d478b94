import { clamp } from '../../../core/checks.js';
import type { Work } from '../../../core/work.js';
import { mapTone, toneAt, toneGap, type Tone, type WorkingImage } from '../working-image.js';
import type { Grid } from './grid.js';

/** No more than this many pixels each way are read of a cell. */
const MOST_SAMPLES = 7;

export interface Sample {
  tone: Tone;
  /** How far most of the cell's pixels are from that tone at most. */
  spread: number;
}

/** The pixels in the middle `share` of a cell along one axis: at least the one or two nearest. */
function middlePixels(lines: number[], cell: number, share: number, length: number) {
  const [from, to] = [lines[cell]!, lines[cell + 1]!];
  const middle = (from + to) / 2 - 0.5;
  const reach = Math.max(0.7, (share * (to - from)) / 2);
  const [first, last] = [Math.ceil(middle - reach), Math.floor(middle + reach)];
  const count = Math.min(MOST_SAMPLES, last - first + 1);
  return Array.from({ length: count }, (_, index) =>
    clamp(first + Math.round((index * (last - first)) / (count - 1 || 1)), 0, length - 1),
  );
}

/** The mean of the middle half, which stray pixels do not move. */
function midMean(values: number[]): number {
  const skipped = Math.floor(values.length / 4);
  const middle = values.sort((a, b) => a - b).slice(skipped, values.length - skipped);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

/** Reads the middle `share` of each cell, which keeps clear of ruled lines and of soft edges. */
export function* sampleCells(image: WorkingImage, grid: Grid, share: number): Work<Sample[]> {
  const samples: Sample[] = [];
  for (let row = 0; row < grid.down.length - 1; row++) {
    const ys = middlePixels(grid.down, row, share, image.height);
    for (let column = 0; column < grid.across.length - 1; column++) {
      const xs = middlePixels(grid.across, column, share, image.width);
      const tones = ys.flatMap((y) => xs.map((x) => toneAt(image, y * image.width + x)));
      const tone = mapTone((channel) => midMean(tones.map((each) => each[channel]!)));
      const gaps = tones.map((each) => toneGap(each, tone)).sort((a, b) => a - b);
      samples.push({ tone, spread: gaps[Math.floor(0.92 * gaps.length)]! });
    }
    yield row / grid.down.length;
  }
  return samples;
}
