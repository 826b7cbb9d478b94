import { clamp } from '../../core/checks.js';
import type { Box, Size } from '../../core/geometry.js';
import type { Work } from '../../core/work.js';
import { BLANK } from '../model/picture.js';
import { pack, type Packed, type Raster } from './raster.js';

/** A larger image is reduced by a whole factor before its kind is judged. */
const MOST_SIDE_PIXELS = 1400;

/** Red, green and blue as they look on white, and the opacity. Blends of two are on a straight line. */
export type Tone = [number, number, number, number];

/** A copy of an image that is small enough to look at from all sides. Each pixel is a `Tone`. */
export interface WorkingImage extends Size {
  data: Uint8ClampedArray;
}

export const toneAt = ({ data }: WorkingImage, pixel: number): Tone => [
  data[4 * pixel]!,
  data[4 * pixel + 1]!,
  data[4 * pixel + 2]!,
  data[4 * pixel + 3]!,
];

export const mapTone = (channel: (index: number) => number): Tone => [
  channel(0),
  channel(1),
  channel(2),
  channel(3),
];

export function toneGap(a: Tone, b: Tone): number {
  return Math.sqrt(
    (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2,
  );
}

/** The index of the nearest of some tones, or -1 if there are none. */
export function nearestTone(tone: Tone, tones: Tone[]): number {
  let [nearest, least] = [-1, Infinity];
  tones.forEach((other, index) => {
    const gap = toneGap(tone, other);
    if (gap < least) [nearest, least] = [index, gap];
  });
  return nearest;
}

/** The tone's own color, with the white behind it taken away. */
export function colorOf(tone: Tone): Packed {
  const opacity = Math.min(255, tone[3]);
  if (opacity < 128) return BLANK;
  const channel = (index: number) =>
    clamp(Math.round(255 - ((255 - tone[index]!) * 255) / opacity), 0, 255);
  return pack(channel(0), channel(1), channel(2));
}

export function isOpaque({ data }: WorkingImage): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at]! < 255) return false;
  return true;
}

/** Adds a row's pixels to the sums of the reduced row: how far each is from white, and its opacity. */
function addRow(sums: Float32Array, bytes: ArrayLike<number>, left: number, factor: number): void {
  for (let to = 0, from = 4 * left; to < sums.length; to += 4) {
    let red = 0;
    let green = 0;
    let blue = 0;
    let opacity = 0;
    for (const end = from + 4 * factor; from < end; from += 4) {
      const alpha = bytes[from + 3]!;
      red += (255 - bytes[from]!) * alpha;
      green += (255 - bytes[from + 1]!) * alpha;
      blue += (255 - bytes[from + 2]!) * alpha;
      opacity += alpha;
    }
    sums[to]! += red;
    sums[to + 1]! += green;
    sums[to + 2]! += blue;
    sums[to + 3]! += opacity;
  }
}

export function* workingImage(raster: Raster, box: Box): Work<WorkingImage> {
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const factor = Math.min(across, down, Math.ceil(Math.max(across, down) / MOST_SIDE_PIXELS));
  const [width, height] = [Math.floor(across / factor), Math.floor(down / factor)];
  const data = new Uint8ClampedArray(4 * width * height);
  const sums = new Float32Array(4 * width);
  const count = factor * factor;
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let line = 0; line < factor; line++)
      addRow(sums, raster.row(box.top + y * factor + line), box.left, factor);
    for (let at = 0; at < sums.length; at++)
      data[y * sums.length + at] = at % 4 === 3 ? sums[at]! / count : 255 - sums[at]! / count / 255;
    yield y / height;
  }
  return { width, height, data };
}
