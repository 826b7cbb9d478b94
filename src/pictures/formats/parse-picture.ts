import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { isList, isWhole } from '../../core/checks.js';
import {
  badField,
  BLANK_LABEL,
  checkLabelledColors,
  checkNewPicture,
  checkPictureSize,
} from '../model/check-picture.js';
import { pictureError, quoted } from '../model/errors.js';
import { charactersOf } from '../model/labels.js';
import { cssColor } from '../palettes/css-colors.js';
import { BLANK, type Picture } from '../model/picture.js';

const FILE_VERSION = 1;

/** Code fences, and spaces that JSON does not know, such as no-break spaces. */
const FILLER = /```\w*|[^\S\r\n]/g;
/** Word processors end lines with these, and the scanner reads a comment on past them. */
const LINE_SEPARATORS = /[\u2028\u2029]/g;
const CURLY_QUOTES = /[“”„‟«»]/g;

/** Turns filler outside strings into as many spaces, so that errors keep their positions. */
function blankFiller(text: string): string {
  const scanner = createScanner(text);
  let blanked = '';
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    blanked += blankToken(token);
  }
  return blanked;
}

function blankToken(token: string): string {
  if (token.startsWith('"')) return token;
  const lines = token.replace(LINE_SEPARATORS, '\n');
  if (lines !== token) return blankFiller(lines);
  return token.replace(FILLER, ({ length }) => ' '.repeat(length));
}

function syntaxError(text: string, offset: number) {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return pictureError('picture-syntax', {
    line: lines.length,
    column: [...lines.at(-1)!].length + 1,
  });
}

/**
 * Reads JSON as people type and paste it: with comments, code fences, odd spaces and trailing
 * commas. It gives a tree, because an object would drop a repeated key and reorder numeric ones.
 */
function readJson(written: string): Node | undefined {
  if (!written.trim()) throw pictureError('empty-file');
  const text = blankFiller(written.normalize());
  const errors: ParseError[] = [];
  let tree;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    // The parser recurses, so thousands of nested brackets overflow the stack.
    throw syntaxError(text, 0);
  }
  // A last comment that is left open hides nothing that the picture needs.
  const fault = errors.find(({ error }) => printParseErrorCode(error) !== 'UnexpectedEndOfComment');
  if (fault) throw syntaxError(text, fault.offset);
  return tree;
}

/** Curly quotes count as straight ones only in a file that makes no sense otherwise. */
function readTypedJson(text: string): Node | undefined {
  try {
    return readJson(text);
  } catch {
    return readJson(text.replace(CURLY_QUOTES, '"'));
  }
}

function entriesOf(node: Node | undefined, field: string): [key: string, value: Node][] {
  if (node?.type !== 'object') throw badField(field);
  return node.children!.map(({ children }) => {
    const [key, value] = children as [Node, Node];
    return [String(key.value).trim(), value];
  });
}

/** No field has more than two levels of lists, and deeper ones read as objects. */
function valueOf(node: Node | undefined, depth = 2): unknown {
  if (node?.type === 'array' && depth > 0)
    return node.children!.map((each) => valueOf(each, depth - 1));
  return node?.children ? {} : node?.value;
}

/** A hex color, a color name of CSS, or an object with a `color` and a `name`. */
function readColor(node: Node): Record<string, unknown> {
  const fields =
    node.type === 'object' ? Object.fromEntries(entriesOf(node, 'palette')) : { color: node };
  const color = valueOf(fields.color);
  const name = valueOf(fields.name);
  return {
    color,
    ...(typeof color === 'string' && cssColor(color)),
    ...(name !== undefined && { name }),
  };
}

function checkVersion(written: unknown = FILE_VERSION): void {
  const version = typeof written === 'string' ? Number(written) : written;
  if (!isWhole(version, 1, Infinity)) throw badField('version');
  if (version > FILE_VERSION) throw pictureError('picture-version', { version });
}

function labelsOf(line: unknown, row: number, known: Map<string, number>): string[] {
  if (isList(line)) return line.map((label) => quoted(label ?? '').trim() || BLANK_LABEL);
  if (typeof line !== 'string') throw pictureError('bad-row', { row });
  const text = line.trim();
  if (/\s/.test(text) || known.has(text)) return text.split(/\s+/);
  // Signs that join into one character may each be a label, as two letters of a flag may.
  const splits = (character: string) =>
    !known.has(character) && [...character].every((sign) => known.has(sign));
  return charactersOf(text).flatMap((character) =>
    splits(character) ? [...character] : character,
  );
}

function readRow(line: unknown, row: number, colorByLabel: Map<string, number>): number[] {
  return labelsOf(line, row, colorByLabel).map((label) => {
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
  const fields = entriesOf(readTypedJson(text), 'picture');
  const file = Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value]));
  checkVersion(valueOf(file.version));
  const palette = checkLabelledColors(
    entriesOf(file.palette, 'palette').map(([label, color]) => ({ label, ...readColor(color) })),
  );
  const lines = valueOf(file.rows);
  if (!isList(lines) || lines.length === 0) throw badField('rows');

  const colorByLabel = new Map(palette.map(({ label }, index) => [label, index]));
  colorByLabel.set(BLANK_LABEL, BLANK);

  const written = lines.map((line, index) => readRow(line, index + 1, colorByLabel));
  const filled = written.filter(({ length }) => length > 0);
  if (filled.length === 0) throw pictureError('blank-picture');
  const columns = usualLength(filled);
  checkPictureSize(columns, written.length);
  const rows = written.map((row) => (row.length > 0 ? row : Array<number>(columns).fill(BLANK)));
  rows.forEach(({ length: count }, index) => {
    if (count !== columns) throw pictureError('ragged-row', { row: index + 1, count, columns });
  });

  const name = valueOf(file.name) ?? '';
  return checkNewPicture({ name, columns, rows: rows.length, palette, cells: rows.flat() });
}
