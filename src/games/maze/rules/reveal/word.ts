// Writes a word in capitals, with a font of its own, so that it is the same on every device. It is frozen.
import type { Point } from '../../../../core/geometry.js';
import { BLANK, type Picture } from '../../../../pictures/model/picture.js';
import { mazeError } from '../errors.js';
import font from './font.json' with { type: 'json' };

export const MOST_LETTERS = 16;
export const WORD_PALETTE = ['#e5383b', '#f47c20', '#2a9d4b', '#1f8fe0', '#8a4fd8', '#e0479e'].map(
  (color, index) => ({ label: String(index + 1), color }),
);

/** A longer line would make a ribbon of a maze, which neither a phone nor a page shows well. */
const MOST_LETTERS_IN_A_LINE = 6;
/** In cells. All are even, so that the strokes, which are two wide, lie on the route's 2×2 blocks. */
const GAPS = { letters: 4, words: 4, lines: 6 };
const HEIGHTS = { letter: 14, accent: 4 };

/** Each key lists the signs that look alike. */
const LETTERS = new Map(
  Object.entries(font.letters).flatMap(([signs, lines]) => [...signs].map((sign) => [sign, lines])),
);
const ACCENTS = new Map(Object.entries(font.accents));
const HOOKS = new Map(Object.entries(font.hooks));

const moved = <Dot extends Point>(dots: Dot[], right: number, down: number): Dot[] =>
  dots.map((dot) => ({ ...dot, x: dot.x + right, y: dot.y + down }));
const widthOf = (dots: Point[]) => Math.max(0, ...dots.map(({ x }) => x + 1));
const evenHalf = (length: number) => 2 * Math.round(length / 4);

/** The cells that a 2×2 pen covers. Commas part the lines, and a point is two hex digits: across and down. */
function trace(lines: string): Point[] {
  const dots: Point[] = [];
  for (const line of lines.split(', ')) {
    const points = line.split(' ').map(([x, y]) => ({ x: parseInt(x!, 16), y: parseInt(y!, 16) }));
    points.slice(1).forEach((to, index) => {
      const from = points[index]!;
      const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      for (let step = 0; step <= steps; step++) {
        const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
        const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
        dots.push({ x, y }, { x: x + 1, y }, { x, y: y + 1 }, { x: x + 1, y: y + 1 });
      }
    });
  }
  return dots;
}

/** Each is a sign and its accents. The mark that makes a heart an emoji is left out. */
const lettersOf = (text: string): string[] =>
  text
    .toUpperCase()
    .normalize('NFD')
    .replaceAll('\ufe0f', '')
    .match(/.\p{M}*/gsu) ?? [];

function isInFont([sign, ...marks]: string): boolean {
  return (
    (sign === ' ' || LETTERS.has(sign!)) &&
    marks.every((mark) => ACCENTS.has(mark) || HOOKS.has(mark))
  );
}

export const fontHas = (word: string): boolean => lettersOf(word).every(isInFont);

function drawLetter([sign, ...marks]: string): Point[] {
  const body = trace(LETTERS.get(sign!)!);
  // Marks are drawn for a letter that is six cells wide.
  const right = evenHalf(widthOf(body) - 6);
  const drawMark = (mark: string) =>
    ACCENTS.has(mark)
      ? moved(trace(ACCENTS.get(mark)!), right, -HEIGHTS.accent)
      : moved(trace(HOOKS.get(mark)!), right, HEIGHTS.letter);
  return [...body, ...marks.flatMap(drawMark)];
}

export function checkWordLength(word: string): void {
  const count = word.normalize().match(/\P{M}/gu)?.length ?? 0;
  if (count > MOST_LETTERS) throw mazeError('word-too-long', { count, limit: MOST_LETTERS });
}

/** The letters of each line. A long text breaks at spaces and hyphens, and a long word into even parts. */
function linesOf(text: string): string[][] {
  const lines = [''];
  for (const word of text.match(/[^ -]*[ -]|[^ -]+/g) ?? []) {
    const joined = lines.at(-1)! + word;
    if (lettersOf(joined.trim()).length <= MOST_LETTERS_IN_A_LINE) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines
    .map((line) => lettersOf(line.trim()))
    .flatMap((letters) => {
      const count = Math.ceil(letters.length / MOST_LETTERS_IN_A_LINE);
      const startOf = (line: number) => Math.floor((line * letters.length) / count);
      return Array.from({ length: count }, (_, line) =>
        letters.slice(startOf(line), startOf(line + 1)),
      );
    });
}

export function wordPicture(word: string): Picture {
  checkWordLength(word);
  const unknown = lettersOf(word).find((letter) => !isInFont(letter));
  if (unknown) throw mazeError('bad-word', { letter: unknown.normalize() });

  let letterCount = 0;
  const drawLine = (letters: string[]) => {
    const dots: (Point & { color: number })[] = [];
    let left = 0;
    for (const letter of letters) {
      if (letter.startsWith(' ')) {
        left += GAPS.words;
        continue;
      }
      const color = letterCount++ % WORD_PALETTE.length;
      dots.push(...moved(drawLetter(letter), left, 0).map((dot) => ({ ...dot, color })));
      left = widthOf(dots) + GAPS.letters;
    }
    return dots;
  };
  const lines = linesOf(word)
    .map(drawLine)
    .filter(({ length }) => length > 0);
  if (lines.length === 0) throw mazeError('bad-word', { letter: word });
  const columns = widthOf(lines.flat());
  let rows = 0;
  const dots = lines.flatMap((line) => {
    const top = Math.min(0, ...line.map(({ y }) => y));
    const placed = moved(line, evenHalf(columns - widthOf(line) - 1), rows - top);
    rows = Math.max(...placed.map(({ y }) => y + 1)) + GAPS.lines;
    return placed;
  });
  const cells = Array<number>(columns * rows).fill(BLANK);
  for (const { x, y, color } of dots) cells[y * columns + x] = color;
  return { name: word, columns, rows, palette: WORD_PALETTE, cells };
}
