import type { Pixels } from '../convert/picture-from-pixels.js';
import { hexOf } from '../model/colors.js';

/** A swatch is no smaller than this share of the largest. Labels and blurred edges are. */
const LEAST_SWATCH = 0.2;
/** A swatch fills this share of its bounds, which leaves room for a label. A disk fills less. */
const LEAST_FILL = 0.82;
/** Together, swatches cover this share of all but the margin. */
const LEAST_COVER = 0.7;

interface Patch {
  color: string;
  count: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const areaOf = ({ left, top, right, bottom }: Patch) => (right - left) * (bottom - top);
const countOf = (patches: Patch[]) => patches.reduce((sum, { count }) => sum + count, 0);

/** Each opaque color with its bounds, in reading order. */
function patchesOf({ width, height, data }: Pixels): Patch[] {
  const patches = new Map<string, Patch>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [at, x, y] = [pixel * 4, pixel % width, Math.floor(pixel / width)];
    if (data[at + 3] !== 255) continue;
    const color = hexOf([data[at]!, data[at + 1]!, data[at + 2]!]);
    const patch = patches.get(color) ?? { color, count: 0, left: x, top: y, right: x, bottom: y };
    patch.count++;
    patch.left = Math.min(patch.left, x);
    patch.right = Math.max(patch.right, x + 1);
    patch.bottom = y + 1;
    patches.set(color, patch);
  }
  return [...patches.values()];
}

/** The colors of a row, a column or a grid of flat swatches. Any other image has none. */
export function stripColors(pixels: Pixels): string[] {
  const { width, height } = pixels;
  const all = patchesOf(pixels);
  if (width === 1 || height === 1) return all.map(({ color }) => color);
  // The color that reaches all four sides is the margin.
  const patches = all.filter((patch) => areaOf(patch) < width * height);
  const largest = patches.reduce((most, { count }) => Math.max(most, count), 0);
  const swatches = patches.filter(({ count }) => count >= LEAST_SWATCH * largest);
  const isStrip =
    swatches.every((patch) => patch.count >= LEAST_FILL * areaOf(patch)) &&
    countOf(swatches) >= LEAST_COVER * countOf(patches);
  return isStrip ? swatches.map(({ color }) => color) : [];
}
