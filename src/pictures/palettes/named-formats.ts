import type { Row } from '../../core/table.js';
import { pictureError } from '../model/errors.js';
import type { NamedColor } from '../model/picture.js';
import { colorOf, refuse } from './entry.js';

const GIMP = /^(?<color>\d+\s+\d+\s+\d+)(\s+(Untitled|[\da-f]{6}|(?<name>.*)))?$/;
const JASC = /^(?<color>\d+\s+\d+\s+\d+)(\s+(?<opacity>\d+))?$/;
const PAINT_NET = /^(?<opacity>[\da-f]{2})?(?<color>[\da-f]{6})\s*(;|$)/i;

function readEntries(rows: Row[], entry: RegExp, comment?: RegExp): NamedColor[] {
  return rows.flatMap((row) => {
    if (comment?.test(row.text)) return [];
    const { color, name, opacity } = entry.exec(row.text)?.groups ?? {};
    return Number(opacity) === 0 ? [] : { color: colorOf(color) ?? refuse(row), name };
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
