import { isList, isRecord, isWhole } from '../../core/checks.js';
import { checkLength } from '../../core/options.js';
import { checkPaletteSize, parseColor } from './colors.js';
import { pictureError, quoted } from './errors.js';
import { charactersOf } from './labels.js';
import {
  BLANK,
  isBlank,
  MAX_LISTED_COLORS,
  MAX_SIDE_CELLS,
  type NamedColor,
  type Picture,
} from './picture.js';

/** What stands for a blank cell in a picture file. */
export const BLANK_LABEL = '.';
const MAX_LABEL_CHARACTERS = 12;
/** Enough for that many of the longest emoji, and a bound on what is split into characters. */
const MAX_LABEL_CODE_UNITS = 200;
export const MAX_COLOR_NAME_CHARACTERS = 60;

export const badField = (field: string) => pictureError('bad-picture', { field });

/** One line of plain text, since a control character would make a worksheet's SVG invalid. */
export function checkName(name: unknown = ''): string {
  if (typeof name !== 'string') throw badField('name');
  return name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A name that comes from outside has a limit, which a stored one is spared. */
export const checkNewName = (name: unknown): string => checkLength('name', checkName(name));

export function checkPictureSize(columns: number, rows: number): void {
  if (Math.max(columns, rows) > MAX_SIDE_CELLS) {
    throw pictureError('picture-too-large', { columns, rows, limit: MAX_SIDE_CELLS });
  }
}

/** A long name is cut, and an empty one left out. */
function checkNamedColor(entry: unknown): NamedColor {
  if (!isRecord(entry)) return { color: parseColor(entry) };
  const name = [...checkName(entry.name ?? '')].slice(0, MAX_COLOR_NAME_CHARACTERS).join('').trim();
  return { color: parseColor(entry.color), ...(name && { name }) };
}

/** A fixed palette, in the order given. */
export function checkPalette(values: readonly unknown[]): NamedColor[] {
  checkPaletteSize(values.length, 2, MAX_LISTED_COLORS);
  const entries = Array.from(values, checkNamedColor);
  const colors = entries.map(({ color }) => color);
  const repeated = colors.find((color, index) => colors.indexOf(color) < index);
  if (repeated) throw pictureError('repeated-color', { value: repeated });
  return entries;
}

export function checkLabelledColors(entries: unknown): Picture['palette'] {
  if (!isList(entries)) throw badField('palette');
  checkPaletteSize(entries.length, 1);
  const labels = new Set<string>();
  return Array.from(entries, (entry) => {
    if (!isRecord(entry) || typeof entry.label !== 'string') throw badField('palette');
    const { label } = entry;
    if (
      !/^[^\s\p{Cc}]+$/u.test(label) ||
      label === BLANK_LABEL ||
      label.length > MAX_LABEL_CODE_UNITS ||
      charactersOf(label).length > MAX_LABEL_CHARACTERS
    ) {
      throw pictureError('bad-label', { label: quoted(label), limit: MAX_LABEL_CHARACTERS });
    }
    if (labels.has(label)) throw pictureError('repeated-label', { label });
    labels.add(label);
    return { label, ...checkNamedColor(entry) };
  });
}

function checkCells(value: unknown, cellCount: number, colorCount: number): number[] {
  const list = value as ArrayLike<unknown> | null | undefined;
  if (list?.length !== cellCount) throw badField('cells');
  const cells = Array.from({ length: cellCount }, (_, cell) => list[cell]);
  if (!cells.every((color) => isWhole(color, BLANK, colorCount - 1))) throw badField('cells');

  return cells;
}

/** Validates a picture from a save or a host page, and returns a JSON-safe copy. */
export function checkPicture(value: unknown): Picture {
  const picture = checkDrawing(value);
  if (isBlank(picture)) throw pictureError('blank-picture');
  return picture;
}

/** The same for a drawing, which may still be blank. */
export function checkDrawing(value: unknown): Picture {
  if (!isRecord(value)) throw badField('picture');
  const { columns, rows } = value;
  const name = checkName(value.name);
  if (!isWhole(columns, 1, Infinity)) throw badField('columns');
  if (!isWhole(rows, 1, Infinity)) throw badField('rows');
  checkPictureSize(columns, rows);
  const palette = checkLabelledColors(value.palette);
  const cells = checkCells(value.cells, columns * rows, palette.length);
  return { name, columns, rows, palette, cells };
}

export function checkNewPicture(value: unknown): Picture {
  const picture = checkPicture(value);
  checkNewName(picture.name);
  return picture;
}
