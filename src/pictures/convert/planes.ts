// Filters for a plane: one byte for each pixel of an image, row by row.
import type { Size } from '../../core/geometry.js';
import type { Work } from '../../core/work.js';

export type Plane = Uint8Array;
export type Channels = [reds: Plane, greens: Plane, blues: Plane];

export const mapChannels = (channel: (index: 0 | 1 | 2) => Plane): Channels => [
  channel(0),
  channel(1),
  channel(2),
];

export function planeOf(
  { width, height }: Size,
  valueAt: (pixel: number) => number | boolean,
): Plane {
  const plane = new Uint8Array(width * height);
  for (let pixel = 0; pixel < plane.length; pixel++) plane[pixel] = Number(valueAt(pixel));
  return plane;
}

/** Gives each pixel the greatest value within `reach` of it, across and down. */
export function dilate(plane: Plane, { width }: Size, reach: number): Plane {
  let result = plane;
  // Each round takes in what is already gathered on both sides, so the reach doubles.
  for (let gathered = 0; gathered < reach;) {
    const shift = Math.min(gathered + 1, reach - gathered);
    result = spread(spread(result, shift, width), shift * width, plane.length);
    gathered += shift;
  }
  return result;
}

/** The greatest of each value and those `shift` before and after it, within runs of some `length`. */
function spread(from: Plane, shift: number, length: number): Plane {
  const to = from.slice();
  for (let start = 0; start < from.length; start += length) {
    for (let pixel = start + shift; pixel < start + length; pixel++) {
      to[pixel - shift] = Math.max(to[pixel - shift]!, from[pixel]!);
      to[pixel] = Math.max(from[pixel]!, from[pixel - shift]!);
    }
  }
  return to;
}

function invert(plane: Plane): Plane {
  const inverted = new Uint8Array(plane.length);
  for (let pixel = 0; pixel < plane.length; pixel++) inverted[pixel] = 255 - plane[pixel]!;
  return inverted;
}

/** Gives each pixel the least value within `reach` of it. */
export const erode = (plane: Plane, size: Size, reach: number): Plane =>
  invert(dilate(invert(plane), size, reach));

/** Fills the dips that are at most twice `reach` wide, and leaves every other edge where it is. */
export const close = (plane: Plane, size: Size, reach: number): Plane =>
  erode(dilate(plane, size, reach), size, reach);

/** Gives each pixel the mean of the values within `reach` of it. Beyond the edge they are 0. */
export function blur(plane: Plane, { width, height }: Size, reach: number): Plane {
  const result = new Uint8Array(plane.length);
  const columns = new Uint32Array(width);
  const count = (2 * reach + 1) ** 2;
  for (let y = -reach; y < height; y++) {
    const [entering, leaving] = [y + reach, y - reach - 1];
    if (entering < height)
      for (let x = 0; x < width; x++) columns[x]! += plane[entering * width + x]!;
    if (leaving >= 0) for (let x = 0; x < width; x++) columns[x]! -= plane[leaving * width + x]!;
    for (let x = -reach, sum = 0; x < width && y >= 0; x++) {
      if (x + reach < width) sum += columns[x + reach]!;
      if (x > reach) sum -= columns[x - reach - 1]!;
      if (x >= 0) result[y * width + x] = sum / count + 0.5;
    }
  }
  return result;
}

export function isOnBorder({ width, height }: Size, pixel: number): boolean {
  const x = pixel % width;
  return x === 0 || x === width - 1 || pixel < width || pixel >= (height - 1) * width;
}

/** Whether a pixel is in the middle half, both across and down. */
export const isInMiddle = ({ width, height }: Size, pixel: number): boolean =>
  Math.abs((pixel % width) / width - 0.5) < 0.25 && Math.abs(pixel / width / height - 0.5) < 0.25;

/**
 * The groups of joined pixels that have one value, other than 0. With `isSeed`, only the groups
 * that have such a pixel.
 */
export function* piecesOf(
  plane: Plane,
  { width }: Size,
  { byCorners = true, isSeed }: { byCorners?: boolean; isSeed?: (pixel: number) => boolean } = {},
): Work<number[][]> {
  const unseen = plane.slice();
  const pieces: number[][] = [];
  for (let start = 0; start < unseen.length; start++) {
    if (!unseen[start] || (isSeed && !isSeed(start))) continue;
    unseen[start] = 0;
    const piece = [start];
    for (let next = 0; next < piece.length; next++) {
      if (next % 4096 === 64) yield start / unseen.length;
      const pixel = piece[next]!;
      const x = pixel % width;
      for (let middle = pixel - width; middle <= pixel + width; middle += width) {
        if (middle < 0 || middle >= unseen.length) continue;
        const reach = byCorners || middle === pixel ? 1 : 0;
        const last = middle + Math.min(reach, width - 1 - x);
        for (let other = middle - Math.min(reach, x); other <= last; other++) {
          if (unseen[other] !== plane[start]) continue;
          unseen[other] = 0;
          piece.push(other);
        }
      }
    }
    pieces.push(piece);
  }
  return pieces;
}
