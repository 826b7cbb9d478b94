// What lies outside a figure on a grid, and what it encloses. `isOpen` tells the cells that are no part of it.
import { mapInSteps, type Work } from '../../core/work.js';
import { cellAt, centerOf, flood } from './cells.js';
import type { Picture } from './picture.js';

type Grid = Pick<Picture, 'columns' | 'rows'>;

/** A space behind a small gap is enclosed if it has this share of the grid. A smaller one is a nook. */
const LEAST_ROOM_SHARE = 0.03;
/** A line is no wider than this many cells or pixels, or this share of the longer side if that is more. */
const WIDEST_LINE = { least: 2, share: 0.035 };

/** A cell and its eight neighbors, as far as they are on the grid. */
function blockAround(grid: Grid, cell: number): number[] {
  const { x, y } = centerOf(grid, cell);
  const block = [];
  for (let down = -1; down <= 1; down++)
    for (let across = -1; across <= 1; across++)
      block.push(cellAt(grid, { x: x + across, y: y + down }) ?? cell);
  return block;
}

export function borderOf({ columns, rows }: Grid): number[] {
  return [...Array(columns * rows).keys()].filter((cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return x === 0 || y === 0 || x === columns - 1 || y === rows - 1;
  });
}

/** The open cells that are joined to the border. A gap of one or two cells in an outline counts as shut. */
export function* findOutside(grid: Grid, isOpen: boolean[]): Work<Set<number>> {
  const seeds = borderOf(grid).filter((cell) => isOpen[cell]);
  // A block of three by three cells fits through no such gap.
  const fitsBlock = yield* mapInSteps(
    isOpen,
    (open, cell) => open && blockAround(grid, cell).every((other) => isOpen[other]),
  );
  const seen = flood(grid, seeds, (cell) => fitsBlock[cell]!);
  const isShut = isOpen.map((open) => !open);
  for (let first = 0; first < isOpen.length; first++) {
    if (!fitsBlock[first] || seen.has(first)) continue;
    yield 1;
    const room = flood(grid, [first], (cell) => fitsBlock[cell]!);
    for (const cell of room) seen.add(cell);
    if (room.size < LEAST_ROOM_SHARE * isOpen.length) continue;
    for (const cell of room) for (const other of blockAround(grid, cell)) isShut[other] = true;
  }
  yield 1;
  return flood(grid, seeds, (cell) => !isShut[cell]);
}

/** Whether ink of some size, whose edge has some length, is as narrow as lines are in a drawing of that `side`. */
export const isLineWork = (size: number, edgeLength: number, side: number): boolean =>
  (2 * size) / edgeLength <= Math.max(WIDEST_LINE.least, WIDEST_LINE.share * side);

/** Whether a figure is a solid shape that may have holes, and not a line round an area. */
export function isSilhouette({ columns, rows }: Grid, isOpen: boolean[]): boolean {
  let [size, joints] = [0, 0];
  isOpen.forEach((open, cell) => {
    if (open) return;
    size++;
    if (cell % columns > 0 && !isOpen[cell - 1]) joints++;
    if (cell >= columns && !isOpen[cell - columns]) joints++;
  });
  // Each cell has four sides, and a joint hides two of them.
  return !isLineWork(size, 4 * size - 2 * joints, Math.max(columns, rows));
}
