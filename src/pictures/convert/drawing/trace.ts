// Lays a grid over a drawing. A cell takes the ink that covers most of it, but lines and marks win.
import { sum } from '../../../core/statistics.js';
import { stage, type Work } from '../../../core/work.js';
import { cellsBeside, runsOf } from '../../model/cells.js';
import { BLANK } from '../../model/picture.js';
import { columnsFor, columnsForCount, rescale, resize, type Sizing } from '../grid-size.js';
import type { GridSize, Mosaic } from '../raster.js';
import { colorOf, toneGap } from '../working-image.js';
import type { Separation } from './separate.js';
import { joinsNothing, thin } from './thin.js';

/** A stretch of ink up to this many cells wide might fall between cells. */
const NARROW_CELLS = 1.3;
/** An ink is an outline if this share of it is no wider than this. It is then one cell wide all along, also aslant. */
const OUTLINE = { leastShare: 0.12, cells: 1.85, cellsAslant: 2.7 };
/** A cell is given out by what lies around a thin line, whose own pixels count only this much. */
const THIN_WEIGHT = 0.1;
/** Noise has less contrast with what is on either side of it than a line has. */
const LEAST_LINE_CONTRAST = 70;
/** A mark must have this many pixels in a cell, for each pixel of the cell's side. */
const LEAST_MARK = 0.4;
const CELL_COUNTS = [600, 1000, 1500, 2200, 3000, 4500, 6500];
/** A grid of more than `grid` cells is only for a figure that has at most `figure` of them to color. */
const MOST_CELLS = { grid: 3000, figure: 1600 };
/** A drawing stays readable while the grid changes no more than this share of it. */
const MOST_CHANGED_SHARE = 0.04;
/** Blank space counts as part of the drawing only until the figure is this share of it. */
const LEAST_FIGURE_SHARE = 0.4;

/** For each pixel, the width of its ink across or down, where both sides stand out against it. */
interface Widths {
  all: Uint16Array;
  /** The same, but only for the pixel in the middle of each stretch. */
  middles: Uint16Array;
}

function* measureWidths({ width, height, inks, pixels }: Separation): Work<Widths> {
  const all = new Uint16Array(pixels.length).fill(0xffff);
  const middles = all.slice();
  for (const [lines, length, lineStep, step] of [
    [height, width, width, 1],
    [width, height, 1, width],
  ] as const) {
    for (let line = 0; line < lines; line++) {
      const inkAt = (position: number) => pixels[line * lineStep + position * step]!;
      for (const [ink, from, run] of runsOf(0, length, inkAt)) {
        const standsOut = (position: number) =>
          position < 0 ||
          position >= length ||
          toneGap(inks[inkAt(position)]!, inks[ink]!) >= LEAST_LINE_CONTRAST;
        if (!standsOut(from - 1) || !standsOut(from + run)) continue;
        for (let position = from; position < from + run; position++) {
          const pixel = line * lineStep + position * step;
          all[pixel] = Math.min(all[pixel]!, run);
          if (position === from + (run >> 1)) middles[pixel] = Math.min(middles[pixel]!, run);
        }
      }
      yield 0;
    }
  }
  return { all, middles };
}

/** For each ink, whether it is an outline at this size of cell. */
function findOutlines({ inks, pixels }: Separation, widths: Widths, cellPx: number): boolean[] {
  const surplus = new Float64Array(inks.length);
  for (let pixel = 0; pixel < pixels.length; pixel++)
    surplus[pixels[pixel]!]! +=
      (widths.all[pixel]! <= OUTLINE.cells * cellPx ? 1 : 0) - OUTLINE.leastShare;
  return Array.from(surplus, (each) => each > 0);
}

/** For each ink and cell: its pixels, those of lines, and those of lines' middles, anywhere and central. */
function* countInks(drawing: Separation, widths: Widths, { columns, rows }: GridSize) {
  const { width, height, pixels } = drawing;
  const cellPx = width / columns;
  const counts = findOutlines(drawing, widths, cellPx).map((isOutline) => ({
    narrowPx: cellPx * (isOutline ? OUTLINE.cellsAslant : NARROW_CELLS),
    lineWeight: isOutline ? THIN_WEIGHT : 1,
    all: new Uint32Array(columns * rows),
    narrow: new Uint32Array(columns * rows),

    middles: new Uint32Array(columns * rows),
    central: new Uint32Array(columns * rows),
  }));
  const offMiddle = (place: number) => Math.abs((place % 1) - 0.5);
  for (let y = 0; y < height; y++) {
    const down = ((y + 0.5) * rows) / height;
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const across = ((x + 0.5) * columns) / width;
      const cell = Math.floor(down) * columns + Math.floor(across);
      const count = counts[pixels[pixel]!]!;
      count.all[cell]!++;
      if (widths.all[pixel]! > count.narrowPx) continue;
      count.narrow[cell]!++;

      if (widths.middles[pixel]! > count.narrowPx) continue;
      count.middles[cell]!++;
      // A line takes the cell if it passes through the diamond inside it, as in drawing one.
      if (offMiddle(across) + offMiddle(down) <= 0.5) count.central[cell]!++;
    }
    yield y / height;
  }
  return counts;
}

function* traceAt(drawing: Separation, widths: Widths, size: GridSize) {
  const counts = yield* countInks(drawing, widths, size);
  const cells = Array.from({ length: size.columns * size.rows }, (_, cell) => {
    const claims = counts.map(
      ({ all, narrow, lineWeight }) => all[cell]! - (1 - lineWeight) * narrow[cell]!,
    );
    return claims.indexOf(Math.max(...claims));
  });
  const leastMark = (LEAST_MARK * drawing.width) / size.columns;
  const inLine = [-3, -2, -1, 1, 2, 3].flatMap((reach) => [reach, reach * size.columns]);
  // Darker inks come later, so an outline goes over whatever it encloses.
  for (const [ink, { all, middles, central }] of counts.entries()) {
    const own = [...cells.keys()].filter((cell) => cells[cell] === ink);
    const crossed = [...cells.keys()].filter((cell) => cells[cell] !== ink && middles[cell]! > 0);
    const shape = new Set([...own, ...crossed]);
    const isMark = (cell: number) => all[cell]! >= leastMark;
    // The tip of a round patch is narrow too, but must not stick out of it.
    const isTip = (cell: number) => cellsBeside(size, cell).some((side) => cells[side] === ink);
    const optional = crossed.filter((cell) => !central[cell] || !isMark(cell) || isTip(cell));
    // With the cells in line counted too, a line between two rows keeps to one and does not zigzag.
    const weightOf = (cell: number) =>
      inLine.reduce((sum, step) => sum + (all[cell + step] ?? 0), 2 * all[cell]!);
    optional.sort((a, b) => weightOf(a) - weightOf(b));
    thin(optional, (cell) => joinsNothing(shape, cell, size) && shape.delete(cell));
    const isJoined = (cell: number) => cellsBeside(size, cell).some((side) => shape.has(side));
    for (const cell of crossed)
      if (shape.has(cell) && (isMark(cell) || isJoined(cell))) cells[cell] = ink;
    // Where two lines meet, the tip of the paper between them may be left as one cell.
    const isPaper = (cell: number) => cells[cell] === 0;
    for (const cell of crossed)
      if (isPaper(cell) && !cellsBeside(size, cell).some(isPaper)) cells[cell] = ink;
    yield 1;
  }
  const kept = cells.reduce((sum, ink, cell) => sum + counts[ink]!.all[cell]!, 0);
  const colors = drawing.inks.map(colorOf);
  const mosaic: Mosaic = { ...size, cells: cells.map((ink) => colors[ink]!), isExact: true };
  const { length } = drawing.pixels;
  const inked = sum(counts.map(({ all }, ink) => (colors[ink] === BLANK ? 0 : sum(all))));
  return { mosaic, changedShare: (length - kept) / Math.min(length, inked / LEAST_FIGURE_SHARE) };
}

/** The smallest of the usual sizes that keeps the drawing readable. */
function* traceSmallest(drawing: Separation, widths: Widths, shape: GridSize): Work<Mosaic> {
  for (let index = 0; ; index++) {
    const tracing = traceAt(
      drawing,
      widths,
      resize(shape, columnsForCount(shape, CELL_COUNTS[index]!)),
    );
    const [from, to] = [index / CELL_COUNTS.length, (index + 1) / CELL_COUNTS.length];
    const { mosaic, changedShare } = yield* stage(from, to, tracing);
    const next = CELL_COUNTS[index + 1];
    if (!next || changedShare <= MOST_CHANGED_SHARE) return mosaic;
    const figureShare =
      mosaic.cells.filter((color) => color !== BLANK).length / mosaic.cells.length;
    if (next > MOST_CELLS.grid && figureShare * next > MOST_CELLS.figure) return mosaic;
  }
}

export function* trace(drawing: Separation, sizing: Sizing): Work<Mosaic> {
  const shape = { columns: drawing.width, rows: drawing.height };
  const widths = yield* measureWidths(drawing);
  const usual = sizing.columns
    ? undefined
    : yield* stage(0, 0.8, traceSmallest(drawing, widths, shape));
  const columns = columnsFor(sizing, usual?.columns ?? 0);
  if (columns === usual?.columns) return usual;
  const size = resize(shape, Math.min(columns, drawing.width));
  return rescale((yield* stage(0.8, 1, traceAt(drawing, widths, size))).mosaic, columns);
}
