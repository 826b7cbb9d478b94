import type { Row } from './table.js';
import { pictureError } from '../model/errors.js';
import type { NamedColor } from '../model/picture.js';
import { colorOf, refuse } from './entry.js';

const GIMP = /^(?<color>\d+\s+\d+\s+\d+)(\s+(Untitled|(?<name>.*)))?$/;
const JASC = /^(?<color>\d+\s+\d+\s+\d+)(\s+(?<opacity>\d+))?$/;
const PAINT_NET = /^(?<opacity>[\da-f]{2})?(?<color>[\da-f]{6})\s*(;|$)/i;

function readEntries(rows: Row[], entry: RegExp, comment?: RegExp): NamedColor[] {
  return rows.flatMap((row) => {
    if (comment?.test(row.text)) return [];
    const { color, name, opacity } = entry.exec(row.text)?.groups ?? {};
    const hex = colorOf(color) ?? refuse(row);
    return Number(opacity) === 0 ? [] : { color: hex, name: colorOf(name) === hex ? '' : name };
  });
}

/** Reads a file whose first line names its format. A wholly transparent entry is no color. */
export function readNamedFormat([first, ...rows]: Row[]): NamedColor[] | undefined {
  const format = first?.text.toLowerCase() ?? '';
  if (format.startsWith('gimp palette')) return readEntries(rows, GIMP, /^(#|Name:|Columns:)/);
  if (/^;\s*paint\.net/.test(format)) return readEntries(rows, PAINT_NET, /^;/);
  if (!format.startsWith('jasc-pal')) return undefined;
  const [, count, ...entries] = rows;
  if (Number(count?.text) !== entries.length) throw pictureError('palette-count');
  return readEntries(entries, JASC);
}
