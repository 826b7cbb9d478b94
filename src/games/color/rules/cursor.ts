// Which cell and which color come next.
import { distance, type Point } from '../../../core/geometry.js';
import { centerOf, nextIndex } from '../../../pictures/model/cells.js';
import { isDone, type Painting } from './painting.js';

/** In guided mode only the cells of the selected color may be painted by a stroke, and otherwise all. */
export function suitsSelection({ puzzle }: Painting, cell: number, selected: number): boolean {
  return puzzle.mode !== 'guided' || puzzle.picture.cells[cell] === selected;
}

export function isWaiting(painting: Painting, cell: number, selected: number): boolean {
  return suitsSelection(painting, cell, selected) && !isDone(painting, cell);
}

/** A color that the picture does not use can be chosen only in free mode. */
export function isUsable({ puzzle, totalByColor }: Painting, color: number): boolean {
  return puzzle.mode === 'free' || totalByColor[color]! > 0;
}

export function waitingCells(painting: Painting, selected: number): number[] {
  const cells = [];
  for (let cell = 0; cell < painting.filled.length; cell++)
    if (isWaiting(painting, cell, selected)) cells.push(cell);
  return cells;
}

export function nearestCell({ puzzle }: Painting, cells: number[], to: Point): number | undefined {
  let [nearest, least] = [cells[0], Infinity];
  for (const cell of cells) {
    const gap = distance(centerOf(puzzle.picture, cell), to);
    if (gap < least) [nearest, least] = [cell, gap];
  }
  return nearest;
}

export function nextCellToFill(
  painting: Painting,
  selected: number,
  after: number,
): number | undefined {
  return nextIndex(painting.filled.length, after, (cell) => isWaiting(painting, cell, selected));
}

/** The color to go on with: `selected` while it has cells left, and then the next that has any. */
export function colorToFill({ remainingByColor }: Painting, selected: number): number {
  return (
    nextIndex(remainingByColor.length, selected - 1, (color) => remainingByColor[color]! > 0) ??
    selected
  );
}
