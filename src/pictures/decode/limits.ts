import type { Size } from '../../core/geometry.js';
import { pictureError } from '../model/errors.js';

const MAX_FILE_MEGABYTES = 50;
const MAX_MEGAPIXELS = 120;

export function checkFileSize(bytes: number): void {
  // The larger megabyte, so that no system shows a refused file as under the limit.
  if (bytes > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw pictureError('file-too-large', { limit: MAX_FILE_MEGABYTES });
  }
}

export const isTooLarge = ({ width, height }: Size) => width * height > MAX_MEGAPIXELS * 1e6;

export function checkImageSize({ width, height }: Size): void {
  if (isTooLarge({ width, height })) {
    throw pictureError('image-too-large', { width, height, limit: MAX_MEGAPIXELS });
  }
}
