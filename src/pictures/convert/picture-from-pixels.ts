import { isRecord, isWhole } from '../../core/checks.js';
import type { TaskOptions } from '../../core/loading.js';
import { runInSlices } from '../../core/run-in-slices.js';
import { pictureError } from '../model/errors.js';
import type { Picture } from '../model/picture.js';
import { makePicture } from './make-picture.js';
import type { PictureOptions } from './options.js';
import type { Raster } from './raster.js';

/** An `ImageData`, or anything of its shape. */
export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha bytes, row by row. */
  data: ArrayLike<number>;
}

export type ConvertOptions = PictureOptions & TaskOptions;

function rasterOf(pixels: Pixels): Raster {
  if (!isRecord(pixels)) throw pictureError('bad-pixels');
  const { width, height, data } = pixels;
  const hasSize = isWhole(width, 1, Infinity) && isWhole(height, 1, Infinity);
  if (!hasSize || data?.length !== width * height * 4) throw pictureError('bad-pixels');
  const bytes =
    data instanceof Uint8ClampedArray || data instanceof Uint8Array
      ? data
      : new Uint8ClampedArray(data);
  return { width, height, row: (y) => bytes.subarray(y * width * 4, (y + 1) * width * 4) };
}

/** Turns pixels into a puzzle. It needs no DOM, and leaves the thread free between slices. */
export async function pictureFromPixels(
  pixels: Pixels,
  options: ConvertOptions = {},
): Promise<Picture> {
  return runInSlices(makePicture(rasterOf(pixels), options), options);
}
