import { checkPalette } from '../model/check-picture.js';
import { pictureError, quoted } from '../model/errors.js';
import type { NamedColor } from '../model/picture.js';
import { isChannel, numbersOf, parseLine, wordsOf, type Table, type Word } from './parse-line.js';

/** Far more than any table of 64 colors takes. */
const MAX_CHARACTERS = 100_000;
const MAX_LINE_CHARACTERS = 4000;
/** Comments, code fences, and the headers of GIMP's files. */
const SKIPPED_LINE = /^\s*(?:[;!]|#(?:\s|#|$)|```|(?:Name|Columns):(?!.*#))/;
const LINK = /https?:\/\/\S*?((?:[\da-f]{6}-)+[\da-f]{6})\S*/gi;

interface Line {
  number: number;
  text: string;
  words: Word[];
}

function linesOf(text: string): Line[] {
  const all = text.split(/\r\n?|\n/);
  // JASC's header is its name, its version and the number of colors.
  const headerLength = /^\s*JASC-PAL/.test(text) ? all.findIndex((line) => line.trim()) + 3 : 0;
  const isGimp = /^\s*GIMP Palette/.test(text);
  return all.flatMap((line, index) => {
    if (line.length > MAX_LINE_CHARACTERS) throw unclear({ number: index + 1, text: line });
    if (index < headerLength || SKIPPED_LINE.test(line) || (isGimp && line.startsWith('#')))
      return [];
    const bare = line.replace(LINK, (_, colors: string) => `-${colors}`.replaceAll('-', ' #'));
    const words = wordsOf(bare.replace(/(?<!:)\/\/.*|\bUntitled$/g, ''));
    // A rule under a table's header has no letter and no digit.
    return words.some((word) => /[\p{L}\p{N}]/u.test(word.text))
      ? [{ number: index + 1, text: line, words }]
      : [];
  });
}

const unclear = ({ number, text }: Pick<Line, 'number' | 'text'>) =>
  pictureError('palette-line', { line: number, text: quoted(text.trim()) });

/** In lines of more than three numbers, finds which three are the color. */
function findRed(lines: Line[]): number | undefined {
  const header = lines[0]?.words.map(({ text }) => text.toLowerCase()).join(' ') ?? '';
  if (header.startsWith('gimp palette')) return 0;
  const runs = lines.map(({ words }) => numbersOf(words)).filter(({ length }) => length > 3);
  const fits = (from: number) => runs.every((run) => run.slice(from, from + 3).every(isChannel));
  const [fitsFirst, fitsSecond] = [fits(0), fits(1)];
  if (fitsFirst !== fitsSecond) return fitsFirst ? 0 : 1;
  const columns = /^(.*?)\b(?:r g b|red green blue)\b(.*)$/.exec(header);
  if (columns) return /^ a(lpha)?\b/.test(columns[2]!) || !columns[1] ? 0 : 1;
  if (runs.every((run) => run[3]!.text === '255')) return 0;
  return runs.length > 1 && runs.every((run, at) => Number(run[0]!.text) === at + 1)
    ? 1
    : undefined;
}

function tableOf(lines: Line[]): Table {
  const rows = lines
    .map(({ words }) => words.filter(({ text }) => /^[\da-f]{6}$/i.test(text)))
    .filter(({ length }) => length > 0);
  const hasLongNumbers =
    rows.length > 1 && rows.every((row) => row.length === 2 && /^\d+$/.test(row[0]!.text));
  return { redAt: findRed(lines), hasLongNumbers };
}

const isHeading = ({ words }: Line) =>
  numbersOf(words).length < 3 && words.some(({ text }) => /\p{L}{2}|^[rgb]$/iu.test(text));

/** Reads a palette file, a table or a typed list of colors. Repeats merge. See docs/pictures.md. */
export function parsePalette(text: string): { color: string; name?: string }[] {
  if (text.length > MAX_CHARACTERS)
    throw pictureError('palette-too-long', { limit: MAX_CHARACTERS });
  const lines = linesOf(text.replace(/^\ufeff/, ''));
  const table = tableOf(lines);
  const byColor = new Map<string, NamedColor>();
  for (const [index, line] of lines.entries()) {
    const isHeader =
      index === 0 && lines.length > 1 && /^red\W+green\W+blue$/i.test(line.text.trim());
    const entries = isHeader ? [] : parseLine(line.words, table);
    if (entries.length === 0 && (byColor.size > 0 || !isHeading(line) || line === lines.at(-1)))
      throw unclear(line);
    for (const entry of entries)
      if (!byColor.get(entry.color)?.name) byColor.set(entry.color, entry);
  }
  return checkPalette([...byColor.values()]);
}
