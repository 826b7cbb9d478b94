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

/**
 * Takes the `optional` cells out of a `shape` in their order, unless that would cut it, open it or
 * wipe it out. So a line stays unbroken, and is no thicker than it must be.
 */
export function thin(shape: Set<number>, optional: number[], { columns }: GridSize): void {
  const canGo = (cell: number) => {
    const has = RING.map(([across, down]) => {
      const column = (cell % columns) + across;
      return column >= 0 && column < columns && shape.has(cell + down * columns + across);
    });
    // Yokoi's connectivity number, which is 1 where a cell joins nothing that is otherwise apart.
    const gaps = [0, 2, 4, 6].filter(
      (side) => !has[side] && (has[side + 1] || has[(side + 2) % 8]),
    );
    return gaps.length === 1;
  };
  for (let hasThinned = true; hasThinned;) {
    hasThinned = false;
    for (const cell of optional)
      if (shape.has(cell) && canGo(cell)) hasThinned = shape.delete(cell);
  }
}
