// Lays a grid over a drawing. A cell takes the ink that covers most of it, but lines and marks win.
import { stage, type Work } from '../../../core/work.js';
import { runsOf } from '../../model/cells.js';
import { BLANK } from '../../model/picture.js';
import { columnsFor, columnsForCount, rescale, resize, type Sizing } from '../grid-size.js';
import type { GridSize, Mosaic } from '../raster.js';
import { colorOf, toneGap } from '../working-image.js';
import type { Separation } from './separate.js';
import { joinsNothing, thin } from './thin.js';

/** A stretch of ink that is narrower than this many cells might fall between them. */
const NARROW_CELLS = 2;
/** Noise has less contrast with what is on either side of it than a line has. */
const LEAST_LINE_CONTRAST = 70;
/** A mark must have this many pixels in a cell, for each pixel of the cell's side. */
const LEAST_MARK = 0.4;
const CELL_COUNTS = [600, 1000, 1500, 2200, 3000, 4500];
/** The last of them is only for a figure that has fewer cells than this to color without it. */
const SPARSE_CELLS = 1500;
/** A drawing stays readable while the grid changes no more than this share of it. */
const MOST_CHANGED_SHARE = 0.04;

/** For each pixel, the width of its ink across or down, where both sides stand out against it. */
function* measureWidths({ width, height, inks, pixels }: Separation): Work<Uint16Array> {
  const widths = new Uint16Array(pixels.length).fill(0xffff);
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
          widths[pixel] = Math.min(widths[pixel]!, run);
        }
      }
      yield 0;
    }
  }
  return widths;
}

/** For each ink and cell: all its pixels, those of lines, and those of lines through the cell's middle. */
function* countInks(drawing: Separation, widths: Uint16Array, { columns, rows }: GridSize) {
  const { width, height, inks, pixels } = drawing;
  const counts = inks.map(() => ({
    all: new Uint32Array(columns * rows),
    narrow: new Uint32Array(columns * rows),
    central: new Uint32Array(columns * rows),
  }));
  const cellPx = width / columns;
  const offMiddle = (place: number) => Math.abs((place % 1) - 0.5);
  for (let y = 0; y < height; y++) {
    const down = ((y + 0.5) * rows) / height;
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const across = ((x + 0.5) * columns) / width;
      const cell = Math.floor(down) * columns + Math.floor(across);
      const count = counts[pixels[pixel]!]!;
      count.all[cell]!++;
      const widthCells = widths[pixel]! / cellPx;
      if (widthCells > NARROW_CELLS) continue;
      count.narrow[cell]!++;
      // A line's own middle passes through the diamond inside the cell, as in drawing one.
      if (offMiddle(across) + offMiddle(down) <= 0.5 - widthCells / 2 + 0.5 / cellPx)
        count.central[cell]!++;
    }
    yield y / height;
  }
  return counts;
}

function* traceAt(drawing: Separation, widths: Uint16Array, size: GridSize) {
  const counts = yield* countInks(drawing, widths, size);
  const cells = Array.from({ length: size.columns * size.rows }, (_, cell) =>
    counts.reduce((best, { all }, ink) => (all[cell]! > counts[best]!.all[cell]! ? ink : best), 0),
  );
  const leastMark = (LEAST_MARK * drawing.width) / size.columns;
  const inLine = [-3, -2, -1, 1, 2, 3].flatMap((reach) => [reach, reach * size.columns]);
  // Darker inks come later, so an outline goes over whatever it encloses.
  for (const [ink, { all, narrow, central }] of counts.entries()) {
    const own = [...cells.keys()].filter((cell) => cells[cell] === ink);
    const touched = [...cells.keys()].filter((cell) => cells[cell] !== ink && narrow[cell]! > 0);
    const shape = new Set([...own, ...touched]);
    const isMark = (cell: number) => narrow[cell]! >= leastMark;
    const optional = touched.filter((cell) => central[cell] === 0 || !isMark(cell));
    // With the cells in line counted too, a line between two rows keeps to one and does not zigzag.
    const weightOf = (cell: number) =>
      inLine.reduce((sum, step) => sum + (all[cell + step] ?? 0), 2 * all[cell]!);
    optional.sort((a, b) => weightOf(a) - weightOf(b));
    thin(optional, (cell) => joinsNothing(shape, cell, size) && shape.delete(cell));
    const isJoined = (cell: number) =>
      [-1, 1].some((side) => shape.has(cell + side * size.columns) || shape.has(cell + side));
    for (const cell of touched)
      if (shape.has(cell) && (isMark(cell) || isJoined(cell))) cells[cell] = ink;
    yield 1;
  }
  const kept = cells.reduce((sum, ink, cell) => sum + counts[ink]!.all[cell]!, 0);
  const colors = drawing.inks.map(colorOf);
  const mosaic: Mosaic = { ...size, cells: cells.map((ink) => colors[ink]!), isExact: true };
  return { mosaic, changedShare: 1 - kept / drawing.pixels.length };
}

/** The smallest of the usual sizes that keeps the drawing readable. */
function* traceSmallest(drawing: Separation, widths: Uint16Array, shape: GridSize): Work<Mosaic> {
  for (let index = 0; ; index++) {
    const tracing = traceAt(
      drawing,
      widths,
      resize(shape, columnsForCount(shape, CELL_COUNTS[index]!)),
    );
    const [from, to] = [index / CELL_COUNTS.length, (index + 1) / CELL_COUNTS.length];
    const { mosaic, changedShare } = yield* stage(from, to, tracing);
    const isSparse = mosaic.cells.filter((color) => color !== BLANK).length < SPARSE_CELLS;
    const isLast = index >= CELL_COUNTS.length - (isSparse ? 1 : 2);
    if (changedShare <= MOST_CHANGED_SHARE || isLast) return mosaic;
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
