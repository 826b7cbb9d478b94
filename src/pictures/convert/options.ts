import { isList, isNumber, isRecord } from '../../core/checks.js';
import type { Box } from '../../core/geometry.js';
import { readChoice } from '../../core/options.js';
import { badField, checkNewName, checkPalette } from '../model/check-picture.js';
import { BACKGROUNDS, checkColors, checkColumns, KINDS, type Kind } from '../image-options.js';
import { pictureError } from '../model/errors.js';

export type FoundKind = Exclude<Kind, 'auto'>;

export interface Judgment {
  kind: FoundKind;
  hasUnwantedBackground: boolean;
}

export interface PictureOptions {
  /** What the image is. By default that is judged from its pixels. */
  kind?: Kind;
  /** `blank` drops a plain background that touches the border. */
  background?: 'keep' | 'blank';
  /** Cells across, lowered if there would be over 256 rows. Pixel art keeps its own by default. */
  columns?: number;
  /** The most colors to use. By default a photo gets 24 and pixel art keeps its own. */
  colors?: number;
  /** Hex colors to use, with or without names, numbered in this order. It takes the place of `colors`. */
  palette?: readonly (string | { color: string; name?: string })[];
  /** The part to use, in fractions of the image's width and height. */
  crop?: Box;
  name?: string;
  /** Hears what the image was taken for. */
  onJudged?: (judgment: Judgment) => void;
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
  return {
    name: checkNewName(options.name),
    kind: readChoice('kind', String(options.kind ?? 'auto'), KINDS),
    background: readChoice('background', String(options.background ?? 'keep'), BACKGROUNDS),
    columns,
    colors,
    palette: palette && checkPalette(palette),
    crop: { ...crop },
  };
}
