import type { Row } from './table.js';
import { pictureError, quoted } from '../model/errors.js';
import type { NamedColor } from '../model/picture.js';
import { colorOf, nameOf, notationOf, refuse } from './entry.js';
import { readList } from './typed-list.js';

const RGB_TITLES = [/^r(ed|ot|ouge|ojo)?$/, /^(g|green|grün|v|verte?|verde)$/, /^(b|bl..|azul)$/];
const NAME = /name|^nom|descri|назва|名|اسم/;
const THREAD = /thread|floss|dmc|anchor/;
const NUMBER = /thread|floss|dmc|anchor|code|number|^(no|nr|id|)$/;
const COLOR = /^(colou?r|couleur|farbe|cor)$/;
const VALUE = /hex|rgb|^[a-z]$/;

/** The letters of each cell, so that `R (0-255)` is `r`. */
const titlesOf = ({ cells }: Row) => cells.map((cell) => cell.toLowerCase().replace(/\P{L}/gu, ''));
const hasValues = ({ cells }: Row) =>
  notationOf(cells.join('\t')) ?? cells.filter((cell) => /^[\d.]+$/.test(cell)).length > 2;

function isHeader(row: Row): boolean {
  const has = (word: RegExp) => titlesOf(row).some((title) => word.test(title));
  const isKnown = [NAME, COLOR, VALUE].some(has) || RGB_TITLES.every(has);
  return isKnown && row.cells.length > 1 && !/^[^(]*(#\w|\d)/.test(row.text);
}

/** Reads a table by the titles of its columns. What stands above them is its heading. */
export function readByHeader(all: Row[]): NamedColor[] | undefined {
  const first = all.findIndex(hasValues);
  const header = all.slice(0, Math.max(0, first)).findLast(isHeader);
  if (!header) return undefined;
  const titles = titlesOf(header);
  const titled = (word: RegExp) => titles.findIndex((title) => word.test(title));
  const untitled = all[first]!.cells.findLastIndex(colorOf);
  const choices = [RGB_TITLES.map(titled), [titled(/hex|^rgb$/)], [untitled], [titled(COLOR)]];
  const values = choices.find((columns) => !columns.includes(-1));
  if (!values) throw pictureError('palette-columns', { text: quoted(header.text) });
  const isFree = (title: string, at: number) => !values.includes(at) && !VALUE.test(title);
  const number = titles.findIndex((title, at) => isFree(title, at) && NUMBER.test(title));
  const other = titles.findIndex((title, at) => isFree(title, at) && at !== number);
  const names = [...new Set([number, titled(NAME) < 0 ? other : titled(NAME)])];
  const rows = all.slice(all.indexOf(header) + 1);
  // The titles do not describe rows with more cells, or a whole color under each of R, G and B.
  const isLong = ({ cells }: Row) => cells.length > titles.length;
  if (values.length > 1 ? values.every((at) => colorOf(all[first]!.cells[at])) : rows.some(isLong))
    return readList(rows);
  return rows.map((row, index) => {
    const cellsAt = (columns: number[]) => columns.map((at) => row.cells[at] ?? '');
    const color = (!isLong(row) && colorOf(cellsAt(values).join(' '))) || refuse(row);
    const parts = cellsAt(names);
    return { color, name: titled(THREAD) >= 0 ? parts.join(' ') : nameOf(parts, index) };
  });
}
