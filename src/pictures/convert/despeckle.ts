import { clamp } from '../../core/checks.js';
import { sum } from '../../core/statistics.js';
import { mapInSteps, stage, type Work } from '../../core/work.js';
import { cellsBeside } from '../model/cells.js';
import { BLANK } from '../model/picture.js';
import { difference, type CellShades, type Shade } from './shade.js';

/**
 * The error, in ΔE00, worth adding to lose one lone cell: a share of the mean error, as a change
 * shows less among coarse colors. A pupil or a glint costs far more.
 */
const LONE_CELL_COST = { share: 0.33, least: 1, most: 2.5 };

/**
 * Finds cells that match no side neighbor, which are a chore to color. Where it hardly shows,
 * such a cell takes a neighbor's color or gives a neighbor its own. Changes `cells` in place.
 */
export function* despeckle(
  cells: number[],
  columns: number,
  shades: CellShades,
  palette: readonly Shade[],
): Work<void> {
  const errorOf = (cell: number) => difference(shades[cell]!, palette[cells[cell]!]!);
  const solid = [...cells.keys()].filter((cell) => cells[cell] !== BLANK);
  const errors = yield* stage(0, 0, mapInSteps(solid, errorOf));
  const meanError = sum(errors) / errors.length;
  const { share, least, most } = LONE_CELL_COST;
  const loneCost = clamp(share * meanError, least, most);

  const grid = { columns, rows: cells.length / columns };
  const neighborsOf = (cell: number) => cellsBeside(grid, cell).filter((other) => shades[other]);

  const isLone = (cell: number) => neighborsOf(cell).every((other) => cells[other] !== cells[cell]);

  const costAround = (cell: number) =>
    errorOf(cell) + loneCost * [cell, ...neighborsOf(cell)].filter(isLone).length;

  function gainFrom(cell: number, color: number): number {
    const own = cells[cell]!;
    const before = costAround(cell);
    cells[cell] = color;
    const after = costAround(cell);
    cells[cell] = own;
    return before - after;
  }

  function mend(lone: number): void {
    let best = { cell: lone, color: cells[lone]!, gain: 0 };
    const consider = (cell: number, color: number) => {
      const gain = gainFrom(cell, color);
      if (gain > best.gain) best = { cell, color, gain };
    };
    for (const neighbor of neighborsOf(lone)) {
      consider(lone, cells[neighbor]!);
      consider(neighbor, cells[lone]!);
    }
    cells[best.cell] = best.color;
  }

  for (let cell = 0; cell < cells.length; cell++) {
    if (cell % columns === 0) yield cell / cells.length;
    if (cells[cell] !== BLANK && isLone(cell)) mend(cell);
  }
}
