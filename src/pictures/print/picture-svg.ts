import type { Box } from '../../core/geometry.js';
import { readChoice } from '../../core/options.js';
import { placed, svgDocument, svgNode, svgText, type SvgNode } from '../../core/svg.js';
import { LETTER_WIDTH } from '../../print/sheet.js';
import { runsOf } from '../model/cells.js';
import { checkPicture } from '../model/check-picture.js';
import { nameOfColor } from '../model/color-names.js';
import { LABEL_KINDS } from '../model/label-kinds.js';
import { labelAt, labelled, labelWidth, type LabelledPicture } from '../model/labels.js';
import { BLANK, type NamedColor, type Picture } from '../model/picture.js';
import { colorKey } from './color-key.js';

/** Ten units a cell, as some programs misplace very small text even when it is scaled up. */
export const CELL = 10;
const LABEL_SIZE = 6;
const PIXELS_A_UNIT = 2.4;
const LEAST_KEY_WIDTH = 130;
const KEY_SCALE = 1.4;

/** A long label shrinks to fit its cell. */
function labelSize(label: string): number {
  return Math.min(LABEL_SIZE, (0.86 * CELL) / (labelWidth(label) * LETTER_WIDTH));
}

/** Fine lines between cells of one color, and bold ones around each area unless that would answer sums. */
function gridLines(
  { columns, cells, problems }: LabelledPicture,
  { left, top, right, bottom }: Box,
): SvgNode[] {
  const colorAt = (x: number, y: number) =>
    x < left || x >= right || y < top || y >= bottom ? BLANK : cells[y * columns + x]!;
  const [FINE, BOLD, NONE] = [0, 1, 2];
  const kindOf = (a: number, b: number) => {
    if (a === b) return a === BLANK ? NONE : FINE;
    return problems && a !== BLANK && b !== BLANK ? FINE : BOLD;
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
  return [line(FINE, '#aaa', 0.2), line(BOLD, '#222', 0.45)];
}

/** The labelled cells of a `part` of a picture, `CELL` units each. */
export function labelledGrid(picture: LabelledPicture, part: Box): SvgNode[] {
  const { columns, palette, cells, problems } = picture;
  // All problems have one size, which would otherwise tell their colors apart.
  const longest = problems?.reduce((a, b) => (b.length > a.length ? b : a));
  const sizes = palette.map(({ label }) => labelSize(longest ?? label));
  const groups = sizes.map((size) =>
    svgNode('g', { 'font-size': size, 'text-anchor': 'middle', fill: problems ? '#000' : '#444' }),
  );
  for (let row = part.top; row < part.bottom; row++) {
    for (let column = part.left; column < part.right; column++) {
      const cell = row * columns + column;
      const color = cells[cell]!;
      if (color === BLANK) continue;
      const x = (column - part.left + 0.5) * CELL;
      const y = (row - part.top + 0.5) * CELL + 0.35 * sizes[color]!;
      groups[color]!.children.push(svgNode('text', { x, y }, [labelAt(picture, cell)]));
    }
  }
  return [...gridLines(picture, part), ...groups];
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

export function drawPicture(
  picture: LabelledPicture,
  isColored: boolean,
  nameOf: (entry: NamedColor) => string,
): SvgNode {
  const whole = { left: 0, top: 0, right: picture.columns, bottom: picture.rows };
  const gridHeight = picture.rows * CELL;
  const width = Math.max(picture.columns * CELL, isColored ? 0 : LEAST_KEY_WIDTH);
  const content = isColored ? coloredGrid(picture) : labelledGrid(picture, whole);
  let height = gridHeight;
  if (!isColored) {
    const key = colorKey(picture, width / KEY_SCALE, nameOf);
    content.push(placed(0, gridHeight + CELL, KEY_SCALE, key.nodes));
    height += CELL + key.height * KEY_SCALE;
  }
  return svgDocument(
    { width: width + 2 * CELL, height: height + 2 * CELL },
    { scale: PIXELS_A_UNIT },
    [svgNode('title', {}, [picture.name]), placed(CELL, CELL, 1, content)],
  );
}

/** A grid of labels with its color key, or with `colored`, the finished picture. `labels` is as the attribute. */
export function pictureToSvg(
  picture: Picture,
  options?: { colored?: boolean; labels?: string },
): string {
  const labels = readChoice('labels', String(options?.labels ?? 'numbers'), LABEL_KINDS);
  return svgText(
    drawPicture(labelled(checkPicture(picture), labels), Boolean(options?.colored), nameOfColor),
  );
}
