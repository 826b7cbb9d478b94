import { isWhole } from '../../../core/checks.js';
import type { OptionParser, Options } from '../../../core/options.js';
import { pictureError, quoted } from '../../../pictures/errors.js';
import { MAX_COLORS, MAX_SIDE_CELLS, type Picture } from '../../../pictures/picture.js';
import type { LabelKind, Mode } from './choices.js';

/** It holds the picture itself, so that a save outlasts a change to the gallery or the converter. */
export interface ColorPuzzle {
  /** A gallery id, or what `ownIdOf` gave. */
  id: string;
  mode: Mode;
  picture: Picture;
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function countCheck(code: 'bad-columns' | 'bad-colors', least: number, limit: number) {
  return (count: unknown, typed = count): number => {
    if (isWhole(count, least, limit)) return count;
    throw pictureError(code, { value: quoted(typed), limit });
  };
}

export const checkColumns = countCheck('bad-columns', 1, MAX_SIDE_CELLS);
export const checkColors = countCheck('bad-colors', 2, MAX_COLORS);

export const readColumns: OptionParser = (text) => String(checkColumns(Number(text), text));
export const readColors: OptionParser = (text) => String(checkColors(Number(text), text));

/** The numbers in options that these parsers have made. */
export function sizeFrom({ columns, colors }: Options): { columns?: number; colors?: number } {
  return { columns: Number(columns) || undefined, colors: Number(colors) || undefined };
}

/** A to Z, then AA, AB and so on. */
function letterFor(index: number): string {
  const { length } = ALPHABET;
  return ALPHABET.charAt(Math.floor(index / length) - 1) + ALPHABET.charAt(index % length);
}

/** Only numbers become letters: labels that an author chose stay as they are. */
export function labelled(picture: Picture, kind: LabelKind): Picture {
  if (kind === 'numbers' || !picture.palette.every(({ label }) => /^\d+$/.test(label)))
    return picture;
  return {
    ...picture,
    palette: picture.palette.map(({ color }, index) => ({ label: letterFor(index), color })),
  };
}
