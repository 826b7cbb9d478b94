// Where a chapter's road runs. Across, a map is 100 units wide. Down, a level takes one row.
import type { Point } from '../../../core/geometry.js';

const MIDDLE = 50;
/** The levels of a chapter take these places in turn: one side, the middle, the other side, and back. */
export const LANES = [18.5, MIDDLE, 81.5, MIDDLE];
/** The rows before a chapter's first level and after its last. */
export const MARGIN_ROWS = 0.75;

export const rowCountOf = (levelCount: number): number => levelCount + 2 * MARGIN_ROWS;

const placeOf = (index: number): Point => ({
  x: LANES[index % LANES.length]!,
  y: MARGIN_ROWS + index + 0.5,
});

/** The road runs level through the middle, and straight down everywhere else. */
function curve(from: Point, to: Point, isAtEnd: boolean): string {
  if (isAtEnd) {
    const y = (from.y + to.y) / 2;
    return `C${from.x} ${y + 0.2} ${to.x} ${y - 0.2} ${to.x} ${to.y}`;
  }
  const corner = from.x === MIDDLE ? `${to.x} ${from.y}` : `${from.x} ${to.y}`;
  return `Q${corner} ${to.x} ${to.y}`;
}

/** As a path, the road from a chapter's top to its level at `index`, or beyond the last to its bottom. */
export function roadTo(index: number, levelCount: number): string {
  const points = [
    { x: MIDDLE, y: 0 },
    ...Array.from({ length: levelCount }, (_, each) => placeOf(each)),
    { x: MIDDLE, y: rowCountOf(levelCount) },
  ];
  const curves = points
    .slice(1, index + 2)
    .map((to, at) => curve(points[at]!, to, at === 0 || at === levelCount));
  return `M${MIDDLE} 0${curves.join('')}`;
}
