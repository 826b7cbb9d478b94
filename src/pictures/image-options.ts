import { isWhole } from '../core/checks.js';
import { readChoice, type Options } from '../core/options.js';
import { pictureError, quoted } from './model/errors.js';
import { MAX_COLORS, MAX_SIDE_CELLS } from './model/picture.js';

export const KINDS = ['auto', 'photo', 'drawing', 'pixels'] as const;
export type Kind = (typeof KINDS)[number];
export const BACKGROUNDS = ['auto', 'keep', 'blank'] as const;

/** How to make a picture of an image, as far as attributes can say. */
export interface ImageOptions {
  columns?: number;
  colors?: number;
  kind?: 'auto' | 'photo' | 'drawing' | 'pixels';
  background?: 'auto' | 'keep' | 'blank';
}

function countCheck(code: 'bad-columns' | 'bad-colors', least: number, limit: number) {
  return (count: unknown, typed = count): number => {
    if (isWhole(count, least, limit)) return count;
    throw pictureError(code, { value: quoted(typed), limit });
  };
}

export const checkColumns = countCheck('bad-columns', 1, MAX_SIDE_CELLS);
export const checkColors = countCheck('bad-colors', 2, MAX_COLORS);

export const imageParsers = {
  columns: (text: string) => String(checkColumns(Number(text), text)),
  colors: (text: string) => String(checkColors(Number(text), text)),
  kind: (text: string) => readChoice('kind', text, KINDS),
  background: (text: string) => readChoice('background', text, BACKGROUNDS),
};

/** The values in options that these parsers have made. */
export function imageOptionsFrom({ columns, colors, kind, background }: Options): ImageOptions {
  const counts = { columns: Number(columns) || undefined, colors: Number(colors) || undefined };
  return { ...counts, kind, background } as ImageOptions;
}
