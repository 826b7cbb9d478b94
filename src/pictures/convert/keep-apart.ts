import { flood } from '../model/cells.js';
import { borderOf } from '../model/enclosure.js';
import { BLANK } from '../model/picture.js';
import { crayonErrors, indexOfLeast } from './crayon-errors.js';
import { difference, nearest, type Shade } from './shade.js';
import { isWhite, paperTest } from './white.js';

/** Parts that differ by this ΔE00 should not get one color. */
const LEAST_PART_GAP = 9;
/** To avoid that, a part takes a color that is up to this much further from its own. */
const MOST_DETOUR = 22;
/** It never takes one that is this far for that reason alone. */
const MOST_ERROR = 30;

/** The parts that meet the blank or white area around the picture. */
function outlineParts(cells: number[], columns: number, parts: Shade[]): Set<number> {
  const grid = { columns, rows: cells.length / columns };
  const isBare = (cell: number) => cells[cell] === BLANK || isWhite(parts[cells[cell]!]!);
  const outline = new Set<number>();
  flood(grid, borderOf(grid).filter(isBare), (cell) => {
    if (!isBare(cell)) outline.add(cells[cell]!);
    return isBare(cell);
  });
  return outline;
}

/** The parts that stay paper. A light gray outline does not, as the figure would go with it. */
function paperParts(cells: number[], columns: number, parts: Shade[], box: Shade[]): number[] {
  const isPaper = paperTest(box);
  const outline = outlineParts(cells, columns, parts);
  const paper = [...parts.keys()].filter((part) => isPaper(parts[part]!) && !outline.has(part));
  return cells.every((part) => part === BLANK || paper.includes(part)) ? [] : paper;
}

/**
 * Gives each part of a picture a color of a box, or `BLANK` if it stays paper. `cells` has each
 * cell's part. The largest chooses first, and a part shuns the color of one that it touches and differs from.
 */
export function keepApart(
  cells: number[],
  columns: number,
  parts: Shade[],
  box: Shade[],
): number[] {
  const sizes = parts.map(() => 0);
  const touching = parts.map(() => new Set<number>());
  cells.forEach((part, cell) => {
    if (part === BLANK) return;
    sizes[part]!++;
    for (const other of [cells[cell - columns], cell % columns > 0 ? cells[cell - 1] : part]) {
      if (other === undefined || other === BLANK) continue;
      touching[part]!.add(other);
      touching[other]!.add(part);
    }
  });
  const paper = paperParts(cells, columns, parts, box);
  const colors = parts.map(() => BLANK);
  const errorsOf = crayonErrors(box);
  const errorOf = (part: number) => difference(parts[part]!, box[nearest(parts[part]!, box)]!);
  // A part that has its very color in the box has the first claim to it.
  const claimOf = (part: number) => sizes[part]! / (1 + errorOf(part)) ** 2;
  for (const part of [...parts.keys()].sort((a, b) => claimOf(b) - claimOf(a))) {
    if (paper.includes(part)) continue;
    const shade = parts[part]!;
    const rivals = [...parts.keys()].filter(
      (other) => difference(shade, parts[other]!) >= LEAST_PART_GAP,
    );
    const errors = errorsOf(shade);
    const mostError = Math.max(MOST_ERROR, errorOf(part));
    const firstChoice = indexOfLeast(errors);
    const costs = errors.map((error, color) => {
      const sharers = rivals.filter((other) => colors[other] === color);
      const isTouched = sharers.some((other) => touching[part]!.has(other));
      if (color !== firstChoice && difference(shade, box[color]!) > mostError) return Infinity;
      return error + (isTouched ? MOST_DETOUR : sharers.length > 0 ? MOST_DETOUR / 2 : 0);
    });
    colors[part] = indexOfLeast(costs);
  }
  return colors;
}
