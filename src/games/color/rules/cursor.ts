// Which cell and which color come next.
import { nextIndex } from '../../../pictures/model/cells.js';
import { isDone, type Painting } from './painting.js';

/** In guided mode only the cells of the selected color may be painted by a stroke, and otherwise all. */
export function suitsSelection({ puzzle }: Painting, cell: number, selected: number): boolean {
  return puzzle.mode !== 'guided' || puzzle.picture.cells[cell] === selected;
}

export function nextCellToFill(
  painting: Painting,
  selected: number,
  after: number,
): number | undefined {
  const isWanted = (cell: number) =>
    suitsSelection(painting, cell, selected) && !isDone(painting, cell);
  return nextIndex(painting.filled.length, after, isWanted);
}

/** The color to go on with: `selected` while it has cells left, and then the next that has any. */
export function colorToFill({ remainingByColor }: Painting, selected: number): number {
  return (
    nextIndex(remainingByColor.length, selected - 1, (color) => remainingByColor[color]! > 0) ??
    selected
  );
}
