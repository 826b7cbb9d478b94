import type { GridSize } from '../raster.js';

/** A cell's eight neighbors in order round it, beginning with a side. */
const RING = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
] as const;

/** Whether a cell joins nothing that is otherwise apart, given which neighbors round it are filled. */
export function isSimple(has: boolean[]): boolean {
  // Yokoi's connectivity number.
  const gaps = [0, 2, 4, 6].filter((side) => !has[side] && (has[side + 1] || has[(side + 2) % 8]));
  return gaps.length === 1;
}

/** Whether a `shape` can lose a cell without being cut, opened or wiped out. */
export function joinsNothing(shape: Set<number>, cell: number, { columns }: GridSize): boolean {
  const has = RING.map(([across, down]) => {
    const column = (cell % columns) + across;
    return column >= 0 && column < columns && shape.has(cell + down * columns + across);
  });
  return isSimple(has);
}

/** Tries to `takeOut` each cell in turn, again and again, until none goes. */
export function thin(cells: number[], takeOut: (cell: number) => boolean): void {
  for (let left = cells, before = Infinity; left.length < before;) {
    before = left.length;
    left = left.filter((cell) => !takeOut(cell));
  }
}
