import { commonest } from '../../core/statistics.js';
import { joinsNothing } from '../convert/drawing/thin.js';
import type { GridSize } from '../convert/raster.js';
import { shadeOf } from '../convert/shade.js';
import { cellAt, cellsBeside, centerOf, runsOf } from '../model/cells.js';
import { rgbOf } from '../model/colors.js';
import { BLANK, type Picture } from '../model/picture.js';

/** A stretch of one color that is narrower than this many coarse cells might fall between them. */
const NARROW_CELLS = 1.3;
/** A line differs this much in lightness, from 0 to 100, from what is on either side of it. */
const LEAST_LINE_CONTRAST = 25;
const PROBES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** The colors at some points spread evenly over a coarse cell. */
function colorsUnder(picture: Picture, { columns, rows }: GridSize, cell: number): number[] {
  return PROBES.flatMap((down) =>
    PROBES.map((across) => {
      const x = (((cell % columns) + across) * picture.columns) / columns;
      const y = ((Math.floor(cell / columns) + down) * picture.rows) / rows;
      return picture.cells[cellAt(picture, { x, y })!]!;
    }),
  );
}

const countOf = (color: number, colors: number[]) => colors.filter((each) => each === color).length;

/** The cells of narrow stretches that stand out on both sides, and their neighbors of the same color. */
function findLines(picture: Picture, widest: number, lightnesses: number[]): Set<number> {
  const { columns, rows, cells } = picture;
  const found = new Set<number>();
  for (const [lines, length, lineStep, step] of [
    [rows, columns, columns, 1],
    [columns, rows, 1, columns],
  ] as const) {
    for (let line = 0; line < lines; line++) {
      const cellOf = (at: number) => line * lineStep + at * step;
      const colorAt = (at: number) => (at < 0 || at >= length ? BLANK : cells[cellOf(at)]!);
      for (const [color, from, run] of runsOf(0, length, colorAt)) {
        const standsOut = (side: number) =>
          side === BLANK || lightnesses[side]! - lightnesses[color]! >= LEAST_LINE_CONTRAST;
        if (color === BLANK || run > widest) continue;
        if (standsOut(colorAt(from - 1)) && standsOut(colorAt(from + run)))
          for (let at = from; at < from + run; at++) found.add(cellOf(at));
      }
    }
  }
  // Where lines turn or meet, their color is not narrow.
  const joints = [...found].flatMap((cell) =>
    cellsBeside(picture, cell).filter((side) => cells[side] === cells[cell]),
  );
  return new Set([...found, ...joints]);
}

/** The same picture in fewer cells. Each takes the color that covers most of it, but lines stay unbroken. */
export function coarsen(picture: Picture, scale: number): Picture {
  const shrink = (side: number) => Math.max(1, Math.floor(side * scale));
  const size = { columns: shrink(picture.columns), rows: shrink(picture.rows) };
  const under = Array.from({ length: size.columns * size.rows }, (_, cell) =>
    colorsUnder(picture, size, cell),
  );
  const cells = under.map((colors) => commonest(colors)!);
  const coarseCellOf = (cell: number) => {
    const { x, y } = centerOf(picture, cell);
    const at = { x: (x * size.columns) / picture.columns, y: (y * size.rows) / picture.rows };
    return cellAt(size, at)!;
  };

  const lightnesses = picture.palette.map(({ color }) => shadeOf(rgbOf(color)).lightness);
  const lines = [...findLines(picture, Math.max(1, NARROW_CELLS / scale), lightnesses)];
  const lineColors = [...new Set(lines.map((cell) => picture.cells[cell]!))];
  // Darker colors come later, so an outline goes over whatever it encloses.
  for (const color of lineColors.sort((a, b) => lightnesses[b]! - lightnesses[a]!)) {
    const crossed = lines.filter((cell) => picture.cells[cell] === color).map(coarseCellOf);
    const added = [...new Set(crossed)].filter((cell) => cells[cell] !== color);
    const shape = new Set([...added, ...[...cells.keys()].filter((cell) => cells[cell] === color)]);
    // The end of a line has a neighbor one way only, and so it stays.
    const isThick = (cell: number) => {
      const gaps = cellsBeside(size, cell)
        .filter((side) => shape.has(side))
        .map((side) => Math.abs(side - cell));
      return gaps.includes(1) && gaps.includes(size.columns);
    };
    for (const cell of added.sort(
      (a, b) => countOf(color, under[a]!) - countOf(color, under[b]!),
    )) {
      if (isThick(cell) && joinsNothing(shape, cell, size)) shape.delete(cell);
      else cells[cell] = color;
    }
  }
  return { ...picture, ...size, cells };
}
