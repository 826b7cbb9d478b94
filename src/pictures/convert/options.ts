import { isList, isNumber, isRecord } from '../../core/checks.js';
import type { Box } from '../../core/geometry.js';
import { badField, checkNewName } from '../check-picture.js';
import { checkPalette } from '../colors.js';
import { pictureError } from '../errors.js';
import { checkColors, checkColumns } from '../size-options.js';

export interface PictureOptions {
  /** Cells across, lowered if there would be over 256 rows. Pixel art keeps its own by default. */
  columns?: number;
  /** The most colors to use. By default a photo gets 24 and pixel art keeps its own. */
  colors?: number;
  /** Hex colors to use, numbered in this order. It takes the place of `colors`. */
  palette?: readonly string[];
  /** The part to use, in fractions of the image's width and height. */
  crop?: Box;
  name?: string;
}

export const WHOLE_IMAGE: Box = { left: 0, top: 0, right: 1, bottom: 1 };

const isSpan = (from: unknown, to: unknown) =>
  isNumber(from) && isNumber(to) && from >= 0 && from < to && to <= 1;

/** Options come from host pages, which may not have been type-checked. */
export function checkOptions(options: PictureOptions) {
  const { columns, colors, palette, crop = WHOLE_IMAGE } = options;
  if (columns !== undefined) checkColumns(columns);
  if (colors !== undefined) checkColors(colors);
  if (!isRecord(crop) || !isSpan(crop.left, crop.right) || !isSpan(crop.top, crop.bottom)) {
    throw pictureError('bad-crop');
  }
  if (palette !== undefined && !isList(palette)) throw badField('palette');
  const name = checkNewName(options.name);
  return { columns, colors, palette: palette && checkPalette(palette), crop: { ...crop }, name };
}
