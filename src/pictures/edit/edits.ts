// What can be done to a picture. Each gives a new one, and leaves the old as it is.
import { between } from '../../core/geometry.js';
import { cellAt, centerOf, reframe } from '../model/cells.js';
import { rgbOf } from '../model/colors.js';
import { keepApart } from '../convert/keep-apart.js';
import { shadeOf } from '../convert/shade.js';
import { BLANK, countByColor, type NamedColor, type Picture } from '../model/picture.js';

type Palette = Picture['palette'];

/** Labels that are numbers stay in order and without gaps. Any others are their author's. */
function withPalette(
  picture: Picture,
  palette: Palette,
  colorFor: (old: number) => number,
): Picture {
  const isNumbered = palette.every(({ label }) => /^\d+$/.test(label));
  return {
    ...picture,
    palette: isNumbered
      ? palette.map((entry, index) => ({ ...entry, label: String(index + 1) }))
      : palette,
    cells: Array.from(picture.cells, (color) => (color === BLANK ? BLANK : colorFor(color))),
  };
}

const numbered = (colors: NamedColor[]): Palette =>
  colors.map((entry, index) => ({ label: String(index + 1), ...entry }));

export function blankPicture(columns: number, rows: number, colors: NamedColor[]): Picture {
  return {
    name: '',
    columns,
    rows,
    palette: numbered(colors),
    cells: Array<number>(columns * rows).fill(BLANK),
  };
}

/** Gives the same picture if nothing changes. */
export function paintCells(picture: Picture, cells: number[], color: number): Picture {
  if (cells.every((cell) => picture.cells[cell] === color)) return picture;
  const painted = Int8Array.from(picture.cells);
  for (const cell of cells) painted[cell] = color;
  return { ...picture, cells: painted };
}

export function mirrorOf({ columns }: Picture, cell: number): number {
  return cell + columns - 1 - 2 * (cell % columns);
}

/** The cells of a straight line that is one cell thick. */
export function lineBetween(picture: Picture, first: number, last: number): number[] {
  const [from, to] = [centerOf(picture, first), centerOf(picture, last)];
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) =>
    cellAt(picture, between(from, to, step / (steps || 1)))!,
  );
}

/** Adds blank cells or cuts cells off, evenly on both sides. */
export function resizeCanvas(picture: Picture, columns: number, rows: number): Picture {
  const [left, top] = [
    Math.trunc((picture.columns - columns) / 2),
    Math.trunc((picture.rows - rows) / 2),
  ];
  return reframe(picture, { left, top, right: left + columns, bottom: top + rows });
}

export function addColor(picture: Picture, color: string): Picture {
  const labels = picture.palette.map(({ label }) => label);
  let number = labels.length + 1;
  while (labels.includes(String(number))) number++;
  return { ...picture, palette: [...picture.palette, { label: String(number), color }] };
}

export function changeColor(picture: Picture, index: number, { color, name }: NamedColor): Picture {
  const { label } = picture.palette[index]!;
  return {
    ...picture,
    palette: picture.palette.with(index, { label, color, ...(name && { name }) }),
  };
}

/** Takes a color out of the palette. Its cells get the color `into`, or by default become blank. */
export function removeColor(picture: Picture, index: number, into = BLANK): Picture {
  return withPalette(picture, picture.palette.toSpliced(index, 1), (old) => {
    const color = old === index ? into : old;
    return color > index ? color - 1 : color;
  });
}

export function withoutUnusedColors(picture: Picture): Picture {
  const counts = countByColor(picture);
  const kept = [...counts.keys()].filter((color) => counts[color]! > 0);
  return withPalette(
    picture,
    kept.map((color) => picture.palette[color]!),
    (old) => kept.indexOf(old),
  );
}

const shadesOf = (colors: NamedColor[]) => colors.map(({ color }) => shadeOf(rgbOf(color)));

/** Recolors a picture with a box of crayons. */
export function withBox(picture: Picture, box: NamedColor[]): Picture {
  const colors = keepApart(
    Array.from(picture.cells),
    picture.columns,
    shadesOf(picture.palette),
    shadesOf(box),
  );
  return withPalette(picture, numbered(box), (old) => colors[old]!);
}
