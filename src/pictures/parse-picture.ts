import { isList, isRecord, isWhole } from '../core/checks.js';
import {
  badField,
  BLANK_LABEL,
  checkLabelledColors,
  checkPicture,
  checkPictureSize,
} from './check-picture.js';
import { pictureError, quoted } from './errors.js';
import { BLANK, type Picture } from './picture.js';

const FILE_VERSION = 1;

/** Both patterns match strings too, so that whatever is inside one is left alone. */
const STRING_OR_FILLER = /("(?:[^"\\]|\\.)*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)|```\w*|\s+/g;
const STRING_OR_TRAILING_COMMA = /("(?:[^"\\]|\\.)*"?)( *:)?|,(?= *[\]}])/g;
/** Accents and emoji variation marks stay with the character before them. */
const CHARACTER = /\P{M}\p{M}*/gu;

/**
 * Reads JSON as people type and paste it: with comments, code fences, odd spaces and trailing
 * commas. Each key gets its position as a prefix, or `JSON.parse` would silently drop a repeated
 * key and move numeric ones to the front. `entriesOf` takes the prefix off.
 */
function readJson(text: string): unknown {
  if (!text.trim()) throw pictureError('empty-file');
  const numberKey = (_: string, string = '', colon: string | undefined, at: number) =>
    colon ? `"${at}:${string.slice(1)}:` : string;
  try {
    const bare = text.normalize().replace(STRING_OR_FILLER, (_, string?: string) => string ?? ' ');
    return JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, numberKey));
  } catch {
    throw pictureError('picture-syntax');
  }
}

function entriesOf(value: unknown, field: string): [key: string, value: unknown][] {
  if (!isRecord(value)) throw badField(field);
  return Object.entries(value).map(([key, item]) => [key.replace(/^\d+:/, '').trim(), item]);
}

function checkVersion(written: unknown = FILE_VERSION): void {
  const version = typeof written === 'string' ? Number(written) : written;
  if (!isWhole(version, 1, Infinity)) throw badField('version');
  if (version > FILE_VERSION) throw pictureError('picture-version', { version });
}

function readRow(line: unknown, row: number, colorByLabel: Map<string, number>): number[] {
  const text = typeof line === 'string' && line.trim();
  if (!text) throw pictureError('bad-row', { row });
  const isSpaced = /\s/.test(text) || colorByLabel.has(text);
  const labels = isSpaced ? text.split(/\s+/) : (text.match(CHARACTER) ?? [text]);
  return labels.map((label) => {
    const color = colorByLabel.get(label);
    if (color === undefined) throw pictureError('unknown-label', { row, label: quoted(label) });
    return color;
  });
}

/** The length that most rows have, so that a slip in the first row is blamed on that row. */
function usualLength(rows: number[][]): number {
  const votes = new Map<number, number>();
  for (const { length } of rows) votes.set(length, (votes.get(length) ?? 0) + 1);
  return [...votes].sort((a, b) => b[1] - a[1])[0]![0];
}

/** Reads a picture file, which may have been typed by hand. See docs/pictures.md. */
export function parsePicture(text: string): Picture {
  const fields = entriesOf(readJson(text), 'picture');
  const file = Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value]));
  checkVersion(file.version);
  const palette = checkLabelledColors(
    entriesOf(file.palette, 'palette').map(([label, color]) => ({ label, color })),
  );
  if (!isList(file.rows) || file.rows.length === 0) throw badField('rows');

  const colorByLabel = new Map(palette.map(({ label }, index) => [label, index]));
  colorByLabel.set(BLANK_LABEL, BLANK);

  const rows = file.rows.map((line, index) => readRow(line, index + 1, colorByLabel));
  const columns = usualLength(rows);
  rows.forEach(({ length: count }, index) => {
    if (count !== columns) throw pictureError('ragged-row', { row: index + 1, count, columns });
  });
  checkPictureSize(columns, rows.length);
  const name = file.name ?? '';
  return checkPicture({ name, columns, rows: rows.length, palette, cells: rows.flat() });
}
