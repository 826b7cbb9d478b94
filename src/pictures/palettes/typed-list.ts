import type { Row } from '../../core/table.js';
import type { NamedColor } from '../model/picture.js';
import { cssColor } from './css-colors.js';
import { BARE_HEX, CHANNELS, colorOf, nameOf, notationOf, refuse } from './entry.js';

const COMMENT = /^(```|\/\/|sep=|([;!]|#+\s)(?!.*([\da-f]{6}|(\d+[\s,;]+){2}\d)))/i;
const HEADING = /\b(palette|colou?rs|crayons|hex|r g b)\b|^colou?r$|{$/i;
const LINK = /https?:\/\/\S*?((?:[\da-f]{6}-)+[\da-f]{6})\S*/gi;
/** Three cells after a name are a color, even if the name ends with a number. */
const CHANNEL_CELLS = /(?<=\p{L}[^\t]*\t)\d+\t\d+\t\d+(?=$|\t\d*[^\d\t])/u;
const BULLET_LABEL_OR_REMARK = /^\s*([-*•·–]|\d+[.)])\s+|\b(hex|rgb):?\s+(?=[#\d])|\/\/.*/gi;
const NUMBER = /^([^\d#]*#[1-9]\d{0,3}|\d+)(?=\s)/;
const NAME_PART = /#?[\p{L}\p{N}(][^\t]*(?<![\s"'”’`*,;:=|([\]}–—-])/gu;

const partsOf = (text: string): string[] => text.match(NAME_PART) ?? [];

function plainText({ cells }: Row): string {
  const text = cells.join('\t').replace(LINK, '$1').replace(CHANNEL_CELLS, 'rgb($&)');
  return text.replace(/\b0x/g, '#').replace(BULLET_LABEL_OR_REMARK, '').trim();
}

/** The colors of a line, each with the parts of its name. */
function readLine(line: string, row: Row): [string, string[]][] {
  const notation = notationOf(line);
  if (!notation) {
    // “Red Orange” is one name, and “red green blue” is three.
    const words = line.split(' ');
    const names = words[2] && words.every(cssColor) ? words : partsOf(line.replace(/[,;]/g, '\t'));
    return names.map((name) => [cssColor(name)?.color ?? refuse(row), [name]]);
  }
  const colors = line.match(notation)!.map((text) => colorOf(text) ?? refuse(row));
  const unlessRepeat = (text: string) => (colorOf(text) === colors[0] ? '\t' : text);
  const names = line
    .split(notation)
    .map((text) => partsOf(text.replace(CHANNELS, unlessRepeat).replace(BARE_HEX, unlessRepeat)))
    .filter((parts) => parts.length > 0);
  if (names.flat().some((part) => /\d[a-f]|[a-f]\d/i.test(part) && colorOf(part))) refuse(row);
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
  const numbers = lines.map((line) => NUMBER.exec(line)?.[0] ?? '');
  const isClear =
    !numbers.every((each) => +each < 256) || numbers.every((each, at) => +each === at + 1);
  const haveColors = lines.every((line, at) => numbers[at] && notationOf(line.replace(NUMBER, '')));
  return lines.length > 1 && isClear && haveColors ? numbers : [];
}

/** Reads a list that was typed, or a table with no header. */
export function readList(all: Row[]): NamedColor[] {
  const rows = all.filter(({ text }) => !COMMENT.test(text));
  const lines = joinPairs(rows.map(plainText));
  // In a list of `Red: #f00`, a line that ends with a colon lacks its color.
  const isHeading = (line: string) =>
    !notationOf(line) &&
    (HEADING.test(line) || (line.endsWith(':') && !lines.at(-1)!.includes(':')));
  const start = lines.findIndex((line, at) => at === lines.length - 1 || !isHeading(line));
  const numbers = threadNumbers(lines.slice(start));
  return rows.slice(start).flatMap((row, at) => {
    const number = numbers[at] ?? '';
    const entries = readLine(lines[start + at]!.slice(number.length), row);
    return entries.map(([color, parts]) => ({ color, name: nameOf([number, ...parts], at) }));
  });
}
