import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { isList, isWhole } from '../core/checks.js';
import {
  badField,
  BLANK_LABEL,
  checkLabelledColors,
  checkNewPicture,
  checkPictureSize,
} from './check-picture.js';
import { pictureError, quoted } from './errors.js';
import { BLANK, type Picture } from './picture.js';

const FILE_VERSION = 1;

/** Code fences, and spaces that JSON does not know, such as no-break spaces. */
const FILLER = /```\w*|[^\S\r\n]/g;
/** Word processors end lines with these, and the scanner reads a comment on past them. */
const LINE_SEPARATORS = /[\u2028\u2029]/g;
/** Accents and emoji variation marks stay with the character before them. */
const CHARACTER = /\P{M}\p{M}*/gu;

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

function entriesOf(node: Node | undefined, field: string): [key: string, value: Node][] {
  if (node?.type !== 'object') throw badField(field);
  return node.children!.map(({ children }) => {
    const [key, value] = children as [Node, Node];
    return [String(key.value).trim(), value];
  });
}

/** No field has lists or objects inside it, so one level is read. */
function valueOf(node: Node | undefined): unknown {
  const leaf = ({ type, value }: Node): unknown =>
    type === 'object' || type === 'array' ? {} : value;
  return node?.type === 'array' ? node.children!.map(leaf) : node && leaf(node);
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
  checkVersion(valueOf(file.version));
  const palette = checkLabelledColors(
    entriesOf(file.palette, 'palette').map(([label, color]) => ({ label, color: valueOf(color) })),
  );
  const lines = valueOf(file.rows);
  if (!isList(lines) || lines.length === 0) throw badField('rows');

  const colorByLabel = new Map(palette.map(({ label }, index) => [label, index]));
  colorByLabel.set(BLANK_LABEL, BLANK);

  const rows = lines.map((line, index) => readRow(line, index + 1, colorByLabel));
  const columns = usualLength(rows);
  rows.forEach(({ length: count }, index) => {
    if (count !== columns) throw pictureError('ragged-row', { row: index + 1, count, columns });
  });
  checkPictureSize(columns, rows.length);
  const name = valueOf(file.name) ?? '';
  return checkNewPicture({ name, columns, rows: rows.length, palette, cells: rows.flat() });
}
