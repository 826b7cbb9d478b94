import { between, type Box, type Point } from '../../core/geometry.js';
import { BLANK, type Picture } from './picture.js';

type Grid = Pick<Picture, 'columns' | 'rows'>;

/** The cell under a point in board units, if there is one. */
export function cellAt({ columns, rows }: Grid, { x, y }: Point): number | undefined {
  const isInside = x >= 0 && y >= 0 && x < columns && y < rows;
  return isInside ? Math.floor(y) * columns + Math.floor(x) : undefined;
}

export function centerOf({ columns }: Grid, cell: number): Point {
  return { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 };
}

/** Every cell that a straight line passes through, in order. */
export function cellsAlong(grid: Grid, from: Point, to: Point): number[] {
  const crossings = (a: number, b: number, lines: number) =>
    Array.from({ length: lines + 1 }, (_, line) => (line - a) / (b - a)).filter(
      (share) => share > 0 && share < 1,
    );
  const shares = [
    0,
    ...crossings(from.x, to.x, grid.columns),
    ...crossings(from.y, to.y, grid.rows),
    1,
  ];
  shares.sort((a, b) => a - b);
  // Between two crossings of grid lines, the line is within one cell.
  const middles = shares.slice(1).map((share, index) => (share + shares[index]!) / 2);
  const points = [from, ...middles.map((share) => between(from, to, share)), to];
  return [...new Set(points.flatMap((point) => cellAt(grid, point) ?? []))];
}

/** The cells that share a side with a cell. */
export function cellsBeside({ columns, rows }: Grid, cell: number): number[] {
  const column = cell % columns;
  const sides = [cell - columns, cell + columns].filter(
    (side) => side >= 0 && side < columns * rows,
  );
  if (column > 0) sides.push(cell - 1);
  if (column < columns - 1) sides.push(cell + 1);
  return sides;
}

/** The `seeds`, and the wanted cells that are joined to them by their sides, nearest first. */
export function flood(
  grid: Grid,
  seeds: number[],
  isWanted: (cell: number) => boolean,
): Set<number> {
  const area = new Set(seeds);
  for (const cell of area)
    for (const side of cellsBeside(grid, cell)) if (isWanted(side)) area.add(side);
  return area;
}

/** The cells of the same color that are joined to `start`. */
export function areaAround(picture: Picture, start: number): number[] {
  return [...flood(picture, [start], (cell) => picture.cells[cell] === picture.cells[start])];
}

/** The first wanted index after `start`, going round to the beginning, and `start` itself last. */
export function nextIndex(
  count: number,
  start: number,
  isWanted: (index: number) => boolean,
): number | undefined {
  for (let step = 1; step <= count; step++) {
    const index = (start + step) % count;
    if (isWanted(index)) return index;
  }
  return undefined;
}

/** Each stretch of equal values from `start` up to, but not including, `end`. */
export function* runsOf<Value>(
  start: number,
  end: number,
  valueAt: (index: number) => Value,
): Generator<[value: Value, from: number, length: number]> {
  for (let from = start, to = start; from < end; from = to) {
    const value = valueAt(from);
    do to++;
    while (to < end && valueAt(to) === value);
    yield [value, from, to - from];
  }
}

/** The part of a picture within a box. Where that reaches beyond the picture, cells are blank. */
export function reframe(picture: Picture, { left, top, right, bottom }: Box): Picture {
  const size = { columns: right - left, rows: bottom - top };
  const cells = Array.from({ length: size.columns * size.rows }, (_, cell) => {
    const { x, y } = centerOf(size, cell);
    return picture.cells[cellAt(picture, { x: x + left, y: y + top }) ?? -1] ?? BLANK;
  });
  return { ...picture, ...size, cells };
}

/** The smallest box around the wanted cells, if there are any. */
export function boundsOf(
  { columns, rows }: Grid,
  isWanted: (cell: number) => boolean,
): Box | undefined {
  const box = { left: columns, top: rows, right: 0, bottom: 0 };
  for (let row = 0; row < rows; row++) {
    let [left, right] = [0, columns];
    while (left < right && !isWanted(row * columns + left)) left++;
    while (left < right && !isWanted(row * columns + right - 1)) right--;
    if (left === right) continue;
    box.left = Math.min(box.left, left);
    box.right = Math.max(box.right, right);
    box.top = Math.min(box.top, row);
    box.bottom = row + 1;
  }
  return box.right > 0 ? box : undefined;
}

/** The picture without the blank rows and columns around it. One that is all blank stays as it is. */
export function trim(picture: Picture): Picture {
  const box = boundsOf(picture, (cell) => picture.cells[cell] !== BLANK);
  return box ? reframe(picture, box) : picture;
}
