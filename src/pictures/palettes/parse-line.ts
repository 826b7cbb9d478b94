// One line of a palette. A number is a color only where nothing else on the line can be.
import { hexOf, parseColor, type Rgb } from '../model/colors.js';
import type { NamedColor } from '../model/picture.js';
import { cssColor } from './css-colors.js';

const RGB_CALL = /rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)[^)]*\)/gi;
const LIST_MARK = /^\s*(?:[-*•·–]|\d+[.)])\s+/;
const SEPARATORS = /[\t,;|:=]|\s[-–—]\s|\s{2,}/;

export interface Word {
  text: string;
  /** Words of one column of a table share this. */
  field: number;
}

/** What the whole file tells about its lines. */
export interface Table {
  /** Where red is in a run of more than three numbers, if that is known. */
  redAt: number | undefined;
  /** Each line has a number of six digits, and a color too. */
  hasLongNumbers: boolean;
}

export function wordsOf(line: string): Word[] {
  const plain = line
    .replace(LIST_MARK, '')
    .replace(RGB_CALL, (_, ...rgb: string[]) => ` ${hexOf(rgb.slice(0, 3).map(Number) as Rgb)}`)
    .replace(/\b0x(?=[\da-f]{6}\b)/gi, '#')
    .replace(/#/g, ' #')
    .replace(/["“”()[\]{}`]|(?<![a-z])['‘’]|['‘’](?![a-z])/gi, ' ');
  return plain
    .split(SEPARATORS)
    .flatMap((part, field) => (part.match(/\S+/g) ?? []).map((text) => ({ text, field })));
}

export const isChannel = ({ text }: Word): boolean => /^\d{1,3}$/.test(text) && Number(text) < 256;

/** The longest run of whole numbers, and the last of those that are as long. */
export function numbersOf(words: Word[]): Word[] {
  let [longest, run]: [Word[], Word[]] = [[], []];
  for (const word of words) {
    run = /^\d+$/.test(word.text) ? [...run, word] : [];
    if (run.length >= longest.length) longest = run;
  }
  return longest;
}

/** The words of a name, or else its catalog number. */
function nameOf(words: Word[]): string {
  const fields = new Map<number, string>();
  for (const { text, field } of words)
    fields.set(field, `${fields.get(field) ?? ''} ${text}`.trim());
  const texts = [...fields.values()].filter((text) => /[\p{L}\p{N}]/u.test(text));
  const wordy = texts.filter((text) => !/^#?\p{L}{0,3}[-\d]*\d\p{L}?$/u.test(text));
  return wordy.length > 0 ? wordy.join(' ') : (texts[0] ?? '');
}

function hexColor(text: string): string {
  // Eight digits end in the opacity after a `#`, and begin with it in Paint.NET's files.
  if (/^#[\da-f]{8}$/i.test(text)) return parseColor(text.slice(0, 7));
  return parseColor(/^[\da-f]{8}$/i.test(text) ? text.slice(2) : text);
}

function findTriple(words: Word[], { redAt }: Table): Word[] | undefined {
  const numbers = numbersOf(words);
  const from = numbers.length === 3 ? 0 : redAt;
  const triple = from === undefined ? [] : numbers.slice(from, from + 3);
  return triple.length === 3 && triple.every(isChannel) ? triple : undefined;
}

function findHexWords(words: Word[], table: Table, hasTriple: boolean): Word[] {
  const matching = (pattern: RegExp) => words.filter(({ text }) => pattern.test(text));
  const marked = matching(/^#\w/);
  const long = matching(/^#?([\da-f]{6}|[\da-f]{8})$/i);
  const isNamed = hasTriple || matching(/^[^#]*[g-z]/i).length > 0;
  const isCatalogNumber = (word: Word) =>
    /^#\d{3,4}$/.test(word.text)
      ? isNamed && (hasTriple || long.length > 0)
      : /^\d+$/.test(word.text) &&
        (hasTriple || marked.length > 0 || (table.hasLongNumbers && word === long[0]));
  // “Facade” is a word wherever the line has a color besides.
  const isWord = ({ text }: Word) =>
    /^[A-Fa-f][a-f]+$/.test(text) &&
    /[aeiou].*[aeiou]/.test(text) &&
    new Set(text).size > 3 &&
    (hasTriple || marked.length > 0);
  const sure = words.filter(
    (word) =>
      (marked.includes(word) || long.includes(word)) && !isCatalogNumber(word) && !isWord(word),
  );
  if (sure.length > 0 || hasTriple) return sure;
  const isShortList =
    matching(/^[\da-f]{3}$/i).length === words.length && matching(/[a-f]/i).length > 0;
  return isShortList ? words : [];
}

/** The colors of a line with their names. It is empty if the line has none. */
export function parseLine(words: Word[], table: Table): NamedColor[] {
  const triple = findTriple(words, table);
  const hexWords = findHexWords(words, table, triple !== undefined);
  const numbers = numbersOf(words);
  const opacity = triple && triple[0] === numbers[0] && numbers[3]?.text === '255' && numbers[3];
  const others = words.filter((word) => ![...hexWords, ...(triple ?? []), opacity].includes(word));
  const colors = hexWords.map(({ text }) => hexColor(text));
  if (triple && colors.length === 0)
    colors.push(hexOf(triple.map(({ text }) => Number(text)) as Rgb));
  if (new Set(colors).size === 1) return [{ color: colors[0]!, name: nameOf(others) }];

  if (colors.length === 0) {
    const fields = [...new Set(words.map(({ field }) => field))];
    const named = fields.map((field) =>
      cssColor(nameOf(words.filter((word) => word.field === field))),
    );
    const each = named.includes(undefined) ? words.map(({ text }) => cssColor(text)) : named;
    return each.includes(undefined) ? [] : (each as NamedColor[]);
  }
  // Several colors: each has the words before it, or if the line opens with a color, those after it.
  const places = hexWords.map((word) => words.indexOf(word));
  return places.map((place, index) => {
    const span =
      places[0] === 0
        ? words.slice(place + 1, places[index + 1])
        : words.slice((places[index - 1] ?? -1) + 1, place);
    return { color: colors[index]!, name: nameOf(span) };
  });
}
