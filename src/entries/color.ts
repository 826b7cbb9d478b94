import {
  pictureFromPixels as convertPixels,
  type ConvertOptions,
  type Pixels,
} from '../pictures/convert/picture-from-pixels.js';
import type { Picture } from '../pictures/model/picture.js';

/** `Color` is the type of a fixed palette's entries: hex colors, or also colors with names. */
export type PictureOptions<Color = string> = Pick<
  ConvertOptions,
  'kind' | 'background' | 'columns' | 'colors' | 'name' | 'signal'
> & { palette?: readonly Color[] };

/** Turns RGBA pixels into a puzzle. It works in slices, so that a page stays responsive. */
export function pictureFromPixels(
  pixels: Pixels,
  options?: PictureOptions<string | { color: string; name?: string }>,
): Promise<Picture> {
  return convertPixels(pixels, options);
}

export { formatPicture } from '../pictures/formats/format-picture.js';
export { packPicture, unpackPicture } from '../pictures/formats/pack-picture.js';
export { parsePalette } from '../pictures/palettes/parse-palette.js';
export { parsePicture } from '../pictures/formats/parse-picture.js';
export { pictureToSvg } from '../pictures/print/picture-svg.js';
export type { Picture, Pixels };
