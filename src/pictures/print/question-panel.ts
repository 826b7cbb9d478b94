// The questions of a sheet, and the key that gives each answer its color.
import { hasRightToLeft } from '../../core/bidi.js';
import { placed, svgNode } from '../../core/svg.js';
import type { Translate } from '../../i18n/messages.js';
import type { Code } from '../../print/sheet.js';
import { nameOfColor, type colorWords } from '../model/color-names.js';
import { luminanceOf } from '../model/colors.js';
import type { Picture } from '../model/picture.js';
import { isArithmetic } from '../questions/question.js';
import { letterOf, type LetteredQuiz } from './lettering.js';
import type { sheetMessages } from './messages.js';
import {
  batches,
  boxed,
  LINE_HEIGHT,
  padded,
  paragraph,
  row,
  space,
  stack,
  textWidth,
  type Piece,
} from './typeset.js';

export type SheetText = Translate<typeof sheetMessages & typeof colorWords>;

export interface Panel {
  quiz: LetteredQuiz;
  text: SheetText;
  code?: Code | undefined;
  /** What stands on an answer's line. */
  written?: (answer: string) => string;
}

export const OUTLINE = { fill: 'none', stroke: '#222', 'stroke-width': 0.2 };
export const BOLD = { 'font-weight': 'bold' };
/** Handwriting is this much wider than type. */
const HAND = 1.5;

/** The texts of the questions, and the widths that their entries would like to have. */
function measure({ questions }: LetteredQuiz, size: number) {
  const isReversed = questions.some(({ question }) => hasRightToLeft(question));
  // With the line on the left, an equals sign would stand at the wrong end.
  const asked = questions.map(
    ({ question }) => question + (isArithmetic(question) && !isReversed ? ' =' : ''),
  );
  const widest = (texts: string[]) => Math.max(...texts.map((each) => textWidth(each, size)));
  const gap = 0.4 * size;
  const tagWidth = widest([letterOf(questions.length - 1), 'W']) + gap;
  const lineWidth = Math.max(2.6 * size, HAND * widest(questions.map(({ answer }) => answer)));
  return {
    asked,
    isReversed,
    gap,
    tagWidth,
    lineWidth,
    askedWidth: widest(asked),
    fixed: tagWidth + 2 * gap,
  };
}

/** The width in which no question needs a second line. */
export function entryWidth(quiz: LetteredQuiz, size: number): number {
  const { fixed, askedWidth, lineWidth } = measure(quiz, size);
  return fixed + askedWidth + lineWidth;
}

/** A letter, a question and a line to write on, in as many columns as there is room for. */
function questionRows({ quiz, written }: Panel, size: number, width: number): Piece[] {
  const { asked, isReversed, gap, fixed, ...wanted } = measure(quiz, size);
  const tag = { width: wanted.tagWidth, height: LINE_HEIGHT * size };
  const leastLine = Math.min(
    wanted.lineWidth,
    Math.max(0.3 * width, width - fixed - wanted.askedWidth),
  );
  const askedWidth = Math.min(wanted.askedWidth, width - fixed - leastLine);
  const columnGap = size;
  const pitch = fixed + askedWidth + leastLine + columnGap;
  const columns = Math.max(1, Math.floor((width + columnGap) / pitch));
  const line = leastLine + (width + columnGap) / columns - pitch;

  const entries = quiz.questions.map(({ answer }, index) => {
    const letter = boxed(paragraph(letterOf(index), size, Infinity, BOLD), tag, {
      rx: 1,
      fill: '#e4e4e4',
    });
    const question = paragraph(asked[index]!, size, askedWidth);
    const answerSize = size * Math.min(1, (line - gap) / textWidth(answer, size));
    const filled = paragraph(written?.(answer) ?? '', answerSize, Infinity, BOLD);
    const rule = [
      svgNode('path', { d: `M0 ${question.height}h${line}`, ...OUTLINE }),
      placed((line - filled.width) / 2, question.height - filled.height, 1, filled.nodes),
    ];
    const column = stack([question, space(askedWidth, 0)], 0, isReversed);
    return row([letter, column, { ...space(line, question.height), nodes: rule }], gap, isReversed);
  });
  const depth = Math.ceil(entries.length / columns);
  return Array.from({ length: depth }, (_, down) => {
    const across = entries.filter((_, index) => index % depth === down);
    const full = stack([row(across, columnGap, isReversed), space(width, 0)], 0, isReversed);
    return padded(full, 0, 0.3 * size);
  });
}

/** A sheet in black and white has only these names to tell the colors by. */
function colorNames(palette: Picture['palette'], text: SheetText): string[] {
  const names = palette.map((entry) => nameOfColor(entry, text));
  const lights = palette.map(({ color }) => luminanceOf(color));
  return names.map((color, index) => {
    const others = lights.filter((_, other) => other !== index && names[other] === color);
    if (others.length === 0) return color;
    if (lights[index]! > Math.max(...others)) return text('lighterColor', { color });
    return lights[index]! < Math.min(...others) ? text('darkerColor', { color }) : color;
  });
}

const BY_VALUE = new Intl.Collator('en', { numeric: true }).compare;

/** A strip for each color. Its answers are sorted, so their order tells nothing of the questions. */
function keyRows({ quiz, text, code }: Panel, size: number, width: number): Piece[] {
  const used = [...new Set(quiz.questions.map(({ color }) => color))].sort((a, b) => a - b);
  const palette = used.map((color) => quiz.colors[color]!);
  const isReversed = hasRightToLeft(text('instruction'));
  const [gap, margin, side] = [0.5 * size, 0.35 * size, (LINE_HEIGHT + 0.3) * size];
  const cell = (words: string, style = {}) => {
    const piece = padded(
      paragraph(words, size, width - side - 2 * margin, style),
      margin,
      0.15 * size,
    );
    return boxed(piece, piece, OUTLINE);
  };
  const strips = colorNames(palette, text).map((name, index) => {
    const own = quiz.questions.flatMap(({ color, answer }) =>
      color === used[index] ? answer : [],
    );
    const swatch = boxed(space(0, 0), space(side, side), {
      ...OUTLINE,
      fill: palette[index]!.color,
    });
    const answers = [...new Set(own)].sort(BY_VALUE).map((answer) => cell(answer, BOLD));
    // Each line of a long strip begins with its color.
    const lines = batches([cell(name), ...answers], 'width', width - side);
    return stack(
      lines.map((line) => row([swatch, ...line], 0, isReversed)),
      0,
      isReversed,
    );
  });
  const codes = code ? [{ ...space(code.side, code.side), nodes: [code.node] }] : [];
  return batches([...strips, ...codes], 'width', width, 2 * gap).map((line) =>
    stack([row(line, 2 * gap, isReversed), space(width, gap)], 0, isReversed),
  );
}

/** Rows of this `width`, with type of this `size`. A page may end after any of them. */
export function panelRows(panel: Panel, size: number, width: number): Piece[] {
  return [...questionRows(panel, size, width), space(width, size), ...keyRows(panel, size, width)];
}
