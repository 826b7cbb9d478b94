import type { Row } from './table.js';
import type { NamedColor } from '../model/picture.js';
import { colorOfWords } from './color-words.js';
import { BARE_HEX, colorOf, MARKED, nameOf, notationOf, refuse, TRIPLE } from './entry.js';

/** A line that opens with `;` or `# ` and holds no color. */
const isComment = ({ text }: Row) => /^([;!]|#+\s)/.test(text) && !notationOf(text);
const HEADING_WORD = /\b(palette|colou?rs|crayons)\b/i;
const COLUMN_TITLES = /^((name|colou?r|hex|r g b)\s*)+$/i;
const LINK = /https?:\/\/\S*?((?:[\da-f]{6}-)+[\da-f]{6})\S*/gi;
const BULLET = /^([-*•·–]|\d+[.)])\s+/;
const NOTATION_LABEL = /\b(hex|rgb):?\s+(?=[#\d])/gi;
/** Three cells after a name are a color, even if the name ends with a number. */
const CHANNEL_CELLS = /(?<=\p{L}[^\t]*\t)\d+\t\d+\t\d+(?=$|\t\d*[^\d\t])/u;
/** `310` or `DMC #310`. */
const THREAD_NUMBER = /^([^\d#]*#[1-9]\d{0,3}|\d+)(?=\s)/;
/** A cell's text without the punctuation around it. */
const NAME_PART = /#?[\p{L}\p{N}(][^\t]*(?<![\s"'”’`*,;:=|([\]}–—-])/gu;
/** A comma, “and”, or the space before the next item's number. */
const BETWEEN_NAMES = /(?<!\d)[,;\t]|\s(?:&\s|(?=\d+[.)]?\s))|\band\s/;

/** A color, and the parts of its name. */
type Entry = [color: string, parts: string[]];

const partsOf = (text: string): string[] => text.match(NAME_PART) ?? [];

function plainText({ cells }: Row): string {
  return cells
    .join('\t')
    .trim()
    .replace(LINK, '$1')
    .replace(/\/\/.*/, '')
    .replace(BULLET, '')
    .replace(/^[^:#]+:(?=.*\w)/, (label) => (HEADING_WORD.test(label) ? '' : label))
    .replace(NOTATION_LABEL, '')
    .replace(CHANNEL_CELLS, 'rgb($&)')
    .replace(/\b0x/g, '#')
    .trim();
}

/** Colors that are given by name alone. “Red Orange” is one, and “red green blue” is three. */
function readNames(line: string, row: Row): Entry[] {
  const text = line.replace(/^[^:]+:(?=.*\w.*[,\t])|\.$/g, '').trim();
  const items = text.split(BETWEEN_NAMES).flatMap((item) => partsOf(item.replace('\t', ' ')));
  return items.flatMap((item) => {
    const [, number = '', name = ''] = /^(?:(\d+)[.)]?\s+)?(.*)/s.exec(item)!;
    const names = colorOfWords(name) || name.split(' ').length < 3 ? [name] : name.split(' ');
    return names.map((each): Entry => [colorOfWords(each) ?? refuse(row), [number, each]]);
  });
}

function readLine(line: string, row: Row): Entry[] {
  const notation = notationOf(line);
  if (!notation) return readNames(line, row);
  // Beside `#f00`, `00ff00` is a color too, while `100234` is a number in a catalog.
  const mark = (hex: string) => (/[a-f]/i.test(hex) ? `#${hex}` : hex);
  const text = notation === MARKED ? line.replace(BARE_HEX, mark) : line;
  const colors = text.match(notation)!.map((each) => colorOf(each) ?? refuse(row));
  const unlessRepeat = (each: string) => (colorOf(each) === colors[0] ? '\t' : each);
  const names = text
    .split(notation)
    .map((rest) => partsOf(rest.replace(TRIPLE, unlessRepeat).replace(BARE_HEX, unlessRepeat)))
    .filter((parts) => parts.length > 0 && parts.join() !== 'and');
  if (new Set(colors).size === 1) return [[colors[0]!, names.flat()]];
  if (names.length > 0 && names.length !== colors.length) refuse(row);
  return colors.map((color, at) => [color, names[at] ?? []]);
}

/** Puts a name and the color under it on one line. In a list that ends with a name, it is above. */
function joinPairs(lines: string[]): string[] {
  const isBare = (at: number) => colorOf(lines[at]);
  const isName = (at: number) => lines[at] && !notationOf(lines[at]);
  const step = isBare(0) && isName(lines.length - 1) ? -1 : 1;
  const isPair = (at: number) => isName(at) && isBare(at + step) && !isBare(at + 2 * step);
  const namedCount = lines.filter((_, at) => (isName(at) ? isPair(at) : !isBare(at))).length;
  if (namedCount < 2) return lines;
  return lines.map((line, at) =>
    isPair(at) ? `${line}\t${lines[at + step]}` : isPair(at - step) ? '' : line,
  );
}

/** The numbers that open all lines, if they count the lines or one is too large for a channel. */
function threadNumbers(lines: string[]): string[] {
  const numbers = lines.map((line) => THREAD_NUMBER.exec(line)?.[0] ?? '');
  const isClear =
    !numbers.every((each) => +each < 256) || numbers.every((each, at) => +each === at + 1);
  const haveColors = lines.every(
    (line, at) => numbers[at] && notationOf(line.replace(THREAD_NUMBER, '')),
  );
  return lines.length > 1 && isClear && haveColors ? numbers : [];
}

function isHeading(line: string, lastLine: string): boolean {
  const couldBeColor = notationOf(line) ?? /\w\w\d|\d\w\w/.test(line);
  if (couldBeColor || colorOfWords(line.replace(/:$/, ''))) return false;
  // In a list of `Red: #f00`, a line that ends with a colon lacks its color.
  const opensList = line.endsWith('{') || (line.endsWith(':') && !lastLine.includes(':'));
  return opensList || HEADING_WORD.test(line) || COLUMN_TITLES.test(line);
}

/** Reads a list that was typed, or a table with no header. */
export function readList(all: Row[]): NamedColor[] {
  const rows = all.filter((row) => !isComment(row));
  const lines = joinPairs(rows.map(plainText));
  const last = lines.length - 1;
  const start = lines.findIndex((line, at) => at === last || !isHeading(line, lines[last]!));
  const numbers = threadNumbers(lines.slice(start));
  const entries = rows.slice(start).flatMap((row, at) => {
    const number = numbers[at] ?? '';
    const found = readLine(lines[start + at]!.slice(number.length), row);
    return found.map(([color, parts]): Entry => [color, [number, ...parts]]);
  });
  return entries.map(([color, parts], index) => ({ color, name: nameOf(parts, index) }));
}
