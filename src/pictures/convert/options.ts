import { isList, isNumber, isRecord, isWhole } from '../../core/checks.js';
import type { Box } from '../../core/geometry.js';
import { readChoice } from '../../core/options.js';
import { badField, checkNewName, checkPalette } from '../model/check-picture.js';
import { BACKGROUNDS, checkColors, checkColumns, KINDS, type Kind } from '../image-options.js';
import { pictureError } from '../model/errors.js';

export type FoundKind = Exclude<Kind, 'auto'>;

export interface Judgment {
  kind: FoundKind;
  isBackgroundBlank: boolean;
  /** It has areas that `colorsInside` would color. */
  isLineDrawing: boolean;
  /** On a sheet of sprites that is not cropped, the `crop` that picks each of them. */
  sprites: Box[];
  /** The one of those that was taken, if the sheet is too large for one picture. */
  shownSprite?: Box | undefined;
}

export interface PictureOptions {
  /** What the image is. By default that is judged from its pixels. */
  kind?: Kind;
  /** `blank` drops a plain background. `auto` drops paper, crops to the subject and colors a line drawing. */
  background?: 'auto' | 'keep' | 'blank';
  /** Leaves out the empty space around the subject. It is on if `background` is `auto`. */
  cropsToSubject?: boolean;
  /** Colors the closed areas of a line drawing. It is on if `background` is `auto`. */
  colorsInside?: boolean;
  /** Each whole number gives those areas other colors. */
  colorSeed?: number;
  /** Scales the width that a photo or a drawing gets without `columns`. */
  detail?: number;
  /** Cells across, lowered if there would be over 256 rows. Pixel art keeps its own by default. */
  columns?: number;
  /** The most colors to use. By default a photo gets 24 and pixel art keeps its own. */
  colors?: number;
  /** Hex colors to use, with or without names, numbered in this order. Of over 64, up to `colors` are chosen. */
  palette?: readonly (string | { color: string; name?: string })[];
  /** The part to use, in fractions of the image's width and height. */
  crop?: Box;
  name?: string;
  /** Hears what the image was taken for. */
  onJudged?: (judgment: Judgment) => void;
}

export const WHOLE_IMAGE: Box = { left: 0, top: 0, right: 1, bottom: 1 };

export const isCropped = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top) < 1;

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
  if (!isWhole(options.colorSeed ?? 0, 0, Infinity)) throw badField('colorSeed');
  const background = readChoice('background', String(options.background ?? 'keep'), BACKGROUNDS);
  return {
    name: checkNewName(options.name),
    kind: readChoice('kind', String(options.kind ?? 'auto'), KINDS),
    background,
    cropsToSubject: options.cropsToSubject ?? background === 'auto',
    colorsInside: options.colorsInside ?? background === 'auto',
    colorSeed: options.colorSeed ?? 0,
    detail: options.detail ?? 1,
    columns,
    colors,
    palette: palette && checkPalette(palette),
    crop: { ...crop },
  };
}

/** Options that were checked, with their defaults filled in. */
export type Settings = ReturnType<typeof checkOptions>;
