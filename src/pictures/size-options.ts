import { isWhole } from '../core/checks.js';
import type { Options } from '../core/options.js';
import { pictureError, quoted } from './errors.js';
import { MAX_COLORS, MAX_SIDE_CELLS } from './picture.js';

/** How large a picture to make of an image. */
export interface PictureSize {
  columns?: number;
  colors?: number;
}

function countCheck(code: 'bad-columns' | 'bad-colors', least: number, limit: number) {
  return (count: unknown, typed = count): number => {
    if (isWhole(count, least, limit)) return count;
    throw pictureError(code, { value: quoted(typed), limit });
  };
}

export const checkColumns = countCheck('bad-columns', 1, MAX_SIDE_CELLS);
export const checkColors = countCheck('bad-colors', 2, MAX_COLORS);

export const sizeParsers = {
  columns: (text: string) => String(checkColumns(Number(text), text)),
  colors: (text: string) => String(checkColors(Number(text), text)),
};

/** The numbers in options that these parsers have made. */
export function sizeFrom({ columns, colors }: Options): PictureSize {
  return { columns: Number(columns) || undefined, colors: Number(colors) || undefined };
}
