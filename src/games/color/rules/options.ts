import { isWhole } from '../../../kit/rules/checks.js';
import type { Reader } from '../../../kit/rules/options.js';
import { fingerprint } from '../../../kit/rules/random.js';
import { pictureError, quoted } from './errors.js';
import { MAX_COLORS, MAX_SIDE_CELLS, type Picture } from './picture.js';

export const MODES = ['guided', 'auto', 'free'] as const;
export type Mode = (typeof MODES)[number];

export const DEFAULT_MODE: Mode = 'guided';

export const LABEL_KINDS = ['numbers', 'letters'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

/** It holds the picture itself, so that a save outlasts a change to the gallery or the converter. */
export interface ColorPuzzle {
  /** A gallery id, or what `ownIdOf` gave. */
  id: string;
  mode: Mode;
  picture: Picture;
}

const OWN_PREFIX = 'own-';
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const isOwnId = (id: string): boolean => id.startsWith(OWN_PREFIX);

/** The same picture gets the same id, so opening a file again finds its progress. */
export function ownIdOf({ columns, palette, cells }: Picture): string {
  return OWN_PREFIX + fingerprint(JSON.stringify([columns, palette, Array.from(cells)]));
}

function countReader(code: 'bad-columns' | 'bad-colors', least: number, limit: number): Reader {
  return (value) => {
    if (isWhole(Number(value), least, limit)) return String(Number(value));
    throw pictureError(code, { value: quoted(value), limit });
  };
}

export const readColumns = countReader('bad-columns', 1, MAX_SIDE_CELLS);
export const readColors = countReader('bad-colors', 2, MAX_COLORS);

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
