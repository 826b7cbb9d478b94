// Puts text and boxes in rows and pages. A sheet cannot measure its text, so widths are estimates.
import { hasRightToLeft, isolated } from '../../core/bidi.js';
import type { Size } from '../../core/geometry.js';
import { sum } from '../../core/statistics.js';
import { placed, svgNode, type SvgNode } from '../../core/svg.js';
import { charactersOf } from '../model/labels.js';

/** A drawing that begins at its top left corner. */
export interface Piece extends Size {
  nodes: SvgNode[];
}

/** As a share of the type's size. */
export const LINE_HEIGHT = 1.3;

/** Widths in Helvetica, rounded up, as a share of the type's size. Anything else is `USUAL_WIDTH`. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;'!()iljtfr]/, 0.33],
  [/[\u2e80-\uffef]|\p{Emoji_Presentation}|[MWmw@%…—ЖШЩЮМжшщюфмسشصض]/u, 1],
  [/\p{Lu}/u, 0.75],
];
const USUAL_WIDTH = 0.6;

const knownWidths = new Map<string, number>();

function widthOf(character: string): number {
  if (!knownWidths.has(character))
    knownWidths.set(character, WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? USUAL_WIDTH);
  return knownWidths.get(character)!;
}

export const textWidth = (text: string, size: number): number =>
  size * sum(charactersOf(text).map(widthOf));

/** Lines break between words, and inside a word only if it is longer than a line. */
function linesOf(text: string, size: number, width: number): string[] {
  const bits = text
    .split(/(?= )/)
    .flatMap((word) => (textWidth(word, size) > width ? charactersOf(word) : word));
  const sized = bits.map((bit) => ({ bit, width: textWidth(bit, size) }));
  return batches(sized, 'width', width).map((line) =>
    line
      .map(({ bit }) => bit)
      .join('')
      .trim(),
  );
}

/** Text in as many lines as it takes to stay within `most`. */
export function paragraph(
  text: string,
  size: number,
  most: number,
  style: SvgNode['attributes'] = {},
): Piece {
  const lines = linesOf(text, size, most);
  const width = Math.max(0, ...lines.map((line) => textWidth(line, size)));
  const start = hasRightToLeft(text) && { x: width, 'text-anchor': 'end' };
  const nodes = lines.map((line, index) =>
    svgNode(
      'text',
      { y: (index * LINE_HEIGHT + 1) * size, 'font-size': size, ...start, ...style },
      [isolated(line)],
    ),
  );
  return { width, height: lines.length * LINE_HEIGHT * size, nodes };
}

/** Cuts a list into runs that each measure at most `most`, with a `gap` between neighbors. */
export function batches<Side extends keyof Size, Item extends Record<Side, number>>(
  items: Item[],
  side: Side,
  most: number,
  gap = 0,
): Item[][] {
  const runs: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    if (runs.length === 0 || used + item[side] > most + 1e-6) {
      runs.push([]);
      used = 0;
    }
    runs.at(-1)!.push(item);
    used += item[side] + gap;
  }
  return runs;
}

export const space = (width: number, height: number): Piece => ({ width, height, nodes: [] });

/** Side by side, with their tops level. */
export function row(pieces: Piece[], gap = 0, isReversed = false): Piece {
  let x = -gap;
  const nodes = (isReversed ? pieces.toReversed() : pieces).map((piece) => {
    x += gap + piece.width;
    return placed(x - piece.width, 0, 1, piece.nodes);
  });
  return { width: x, height: Math.max(...pieces.map(({ height }) => height)), nodes };
}

/** One below the other, level on the left, or on the right. */
export function stack(pieces: Piece[], gap = 0, isReversed = false): Piece {
  const width = Math.max(...pieces.map((piece) => piece.width));
  let y = -gap;
  const nodes = pieces.map((piece) => {
    y += gap + piece.height;
    return placed(isReversed ? width - piece.width : 0, y - piece.height, 1, piece.nodes);
  });
  return { width, height: y, nodes };
}

/** With a margin on each side. */
export function padded({ width, height, nodes }: Piece, across: number, down: number): Piece {
  return {
    width: width + 2 * across,
    height: height + 2 * down,
    nodes: [placed(across, down, 1, nodes)],
  };
}

/** In the middle of a box, whose outline and fill are `style`. */
export function boxed(piece: Piece, { width, height }: Size, style: SvgNode['attributes']): Piece {
  const { nodes } = padded(piece, (width - piece.width) / 2, (height - piece.height) / 2);
  return { width, height, nodes: [svgNode('rect', { width, height, ...style }), ...nodes] };
}
