import type { Box } from '../../core/geometry.js';
import { svgNode, type SvgNode } from '../../core/svg.js';
import { LETTER_WIDTH } from '../../print/sheet.js';
import { runsOf } from '../model/cells.js';
import { labelWidth } from '../model/labels.js';
import { BLANK, type Picture } from '../model/picture.js';

/** Ten units a cell, as some programs misplace very small text even when it is scaled up. */
export const CELL = 10;
const LABEL_SIZE = 6;

/** A long label shrinks to fit its cell. */
function labelSize(label: string): number {
  return Math.min(LABEL_SIZE, (0.86 * CELL) / (labelWidth(label) * LETTER_WIDTH));
}

/** Fine lines between cells, and bold ones around the picture and, with `showsAreas`, each color. */
function gridLines(
  { columns, cells }: Picture,
  { left, top, right, bottom }: Box,
  showsAreas: boolean,
): SvgNode[] {
  const colorAt = (x: number, y: number) =>
    x < left || x >= right || y < top || y >= bottom ? BLANK : cells[y * columns + x]!;
  const [FINE, BOLD, NONE] = [0, 1, 2];
  const kindOf = (a: number, b: number) => {
    if (a === b) return a === BLANK ? NONE : FINE;
    return showsAreas || a === BLANK || b === BLANK ? BOLD : FINE;
  };
  const paths = ['', '', ''];
  for (let y = top; y <= bottom; y++) {
    const kindAt = (x: number) => kindOf(colorAt(x, y - 1), colorAt(x, y));
    for (const [kind, x, length] of runsOf(left, right, kindAt))
      paths[kind] += `M${(x - left) * CELL} ${(y - top) * CELL}h${length * CELL}`;
  }
  for (let x = left; x <= right; x++) {
    const kindAt = (y: number) => kindOf(colorAt(x - 1, y), colorAt(x, y));
    for (const [kind, y, length] of runsOf(top, bottom, kindAt))
      paths[kind] += `M${(x - left) * CELL} ${(y - top) * CELL}v${length * CELL}`;
  }
  const line = (kind: number, stroke: string, width: number) =>
    svgNode('path', {
      d: paths[kind]!,
      fill: 'none',
      stroke,
      'stroke-width': width,
      'stroke-linecap': 'square',
    });
  return [line(FINE, showsAreas ? '#aaa' : '#888', 0.2), line(BOLD, '#222', 0.45)];
}

export const wholeOf = ({ columns, rows }: Picture): Box => ({
  left: 0,
  top: 0,
  right: columns,
  bottom: rows,
});

/**
 * The labelled cells of a `part` of a picture, `CELL` units each. With questions, `letterShare` is the
 * size of their letters, and no line tells where a color ends.
 */
export function labelledGrid(picture: Picture, part: Box, letterShare?: number): SvgNode[] {
  const { columns, palette, cells } = picture;
  const sizes = palette.map(({ label }) => (letterShare ? letterShare * CELL : labelSize(label)));
  const groups = sizes.map((size) =>
    svgNode('g', { 'font-size': size, 'text-anchor': 'middle', fill: '#444' }),
  );
  for (let row = part.top; row < part.bottom; row++) {
    for (let column = part.left; column < part.right; column++) {
      const cell = row * columns + column;
      const color = cells[cell]!;
      if (color === BLANK) continue;
      const x = (column - part.left + 0.5) * CELL;
      const y = (row - part.top + 0.5) * CELL + 0.35 * sizes[color]!;
      groups[color]!.children.push(svgNode('text', { x, y }, [palette[color]!.label]));
    }
  }
  return [...gridLines(picture, part, !letterShare), ...groups];
}

/** The finished picture, `CELL` units a cell. */
export function coloredGrid({ columns, rows, palette, cells }: Picture): SvgNode[] {
  const paths = palette.map(() => '');
  for (let y = 0; y < rows; y++) {
    for (const [color, x, length] of runsOf(0, columns, (at) => cells[y * columns + at]!)) {
      if (color !== BLANK)
        paths[color] += `M${x * CELL} ${y * CELL}h${length * CELL}v${CELL}h${-length * CELL}z`;
    }
  }
  // A hairline of each color closes the seams that smoothing would leave between areas.
  return palette.flatMap(({ color }, index) =>
    paths[index]
      ? svgNode('path', { d: paths[index], fill: color, stroke: color, 'stroke-width': 0.2 })
      : [],
  );
}

/** Stands in for a mystery in a preview, as the outlines would give it away. */
export function covered({ name, columns, rows }: Picture): Picture {
  const palette = [{ label: '?', color: '#ffffff' }];
  return { name, columns, rows, palette, cells: new Int8Array(columns * rows) };
}
