// Finds the bars that a screenshot has above and below its page.
import type { Box } from '../../core/geometry.js';
import { toneAt, toneGap, type Tone, type WorkingImage } from './working-image.js';

const WHITE: Tone = [255, 255, 255, 255];
/** Compression changes a plain color by less than this. */
const MOST_NOISE = 12;
/** A bar takes no more than this share of the height. */
const MOST_BAR_SHARE = 0.16;

/** The part of an image between its bars: bands from side to side, with an empty white row after them. */
export function betweenBars(image: WorkingImage): Box {
  const { width, height } = image;
  const isNear = (x: number, y: number, tone: Tone) =>
    toneGap(toneAt(image, y * width + x), tone) <= MOST_NOISE;
  const heightOfBar = (rowAt: (depth: number) => number) => {
    for (let depth = 0; depth <= MOST_BAR_SHARE * height; depth++) {
      const y = rowAt(depth);
      if (!isNear(width - 1, y, toneAt(image, y * width))) return 0;
      if (!isNear(0, y, WHITE)) continue;
      return Array.from({ length: width }).every((_, x) => isNear(x, y, WHITE)) ? depth : 0;
    }
    return 0;
  };
  return {
    left: 0,
    top: heightOfBar((depth) => depth),
    right: width,
    bottom: height - heightOfBar((depth) => height - 1 - depth),
  };
}
