// Draws line art on a grid, with lines that are one cell wide however thick or dense they were.
import { clamp } from '../../../core/checks.js';
import { commonest } from '../../../core/statistics.js';
import { mapInSteps, stage, type Work } from '../../../core/work.js';
import { thin } from '../drawing/thin.js';
import type { GridSize } from '../raster.js';
import { OUTSIDE } from './areas.js';
import type { Joining } from './join-areas.js';
import type { LineArt } from './line-art.js';
import {
  isSpare,
  markedPlaces,
  newStencil,
  numberParts,
  placeOf,
  positionOf,
  ringSteps,
  sideSteps,
  type Stencil,
} from './stencil.js';

/** Ink that lies this many cells from the paper is a patch, such as a pupil, and is not thinned. */
const PATCH_DEPTH = { least: 0.3, sure: 0.7 };
/** Between those, it is a patch if it is this many times as deep as the drawing's lines. */
const PATCH_TO_LINE = 1.6;
/** Where a cell is looked at, across and down. */
const SAMPLES = [0.125, 0.375, 0.625, 0.875];

export interface Tracing {
  /** For each cell, its pen or 0. */
  pens: number[];
  /** For each cell, its area. A cell of a line has the outside. */
  areas: number[];
}

/** Whether two straight lines meet here at a right angle, which thinning would round off. */
function isCorner({ marks }: Stencil, cell: number, sides: number[]): boolean {
  const hasArm = (side: number) => [1, 2, 3].every((reach) => marks[cell + reach * side]);
  return sides.some((side, at) => {
    const next = sides[(at + 1) % 4]!;
    return hasArm(side) && hasArm(next) && !marks[cell + side + next];
  });
}

/** Takes out the cells that lines can do without, those with the least line in them first. */
function thinLines(grid: Stencil, lengths: Uint16Array): void {
  const [ring, sides] = [ringSteps(grid), sideSteps(grid)];
  const cells = markedPlaces(grid).sort((a, b) => lengths[a]! - lengths[b]!);
  thin(cells, (cell) => {
    const canGo = isSpare(grid.marks, cell, ring) && !isCorner(grid, cell, sides);
    if (canGo) grid.marks[cell] = 0;
    return canGo;
  });
}

/** Draws the borders that are left and the loose strokes. A bridge that parts nothing is left out. */
function* drawLines(art: LineArt, { joined, spots }: Joining, size: GridSize): Work<Stencil> {
  const grid = newStencil(size.columns, size.rows);
  const lengths = new Uint16Array(grid.marks.length);
  const outlined = joined.map((area) => spots.get(area) ?? area);
  for (const [index, { place, sides }] of art.lines.entries()) {
    if (index % 1024 === 0) yield 0;
    const isBorder = sides.some((side) => outlined[side] !== outlined[sides[0]!]);
    const isStroke = sides.length <= 1 && art.ink.marks[place];
    if (!isBorder && !isStroke) continue;
    const { x, y } = positionOf(art.ink, place);
    const column = Math.floor(((x + 0.5) * size.columns) / art.shape.columns);
    const cell = placeOf(grid, column, Math.floor(((y + 0.5) * size.rows) / art.shape.rows));
    grid.marks[cell] = art.middles[place]!;
    lengths[cell]!++;
  }
  yield 0;
  thinLines(grid, lengths);
  return grid;
}

/** The cells that are near the middle of a patch. */
function* findPatches(art: LineArt, { columns, rows }: GridSize): Work<Set<number>> {
  const cellPx = art.shape.columns / columns;
  const least = clamp(
    PATCH_TO_LINE * art.lineDepth,
    PATCH_DEPTH.least * cellPx,
    PATCH_DEPTH.sure * cellPx,
  );
  const cells = new Set<number>();
  for (const { place } of art.lines.filter((line) => art.depths[line.place]! > least)) {
    const { x, y } = positionOf(art.ink, place);
    // A depth is measured along the axes, and a round patch reaches further.
    const reach = Math.SQRT2 * art.depths[place]!;
    const cellAt = (px: number, count: number) => clamp(Math.floor(px / cellPx), 0, count - 1);
    for (let row = cellAt(y - reach, rows); row <= cellAt(y + reach, rows); row++)
      for (let column = cellAt(x - reach, columns); column <= cellAt(x + reach, columns); column++)
        cells.add(row * columns + column);
    yield 0;
  }
  return cells;
}

/** The area that has most of a cell, and the pen that covers most of it, or 0. */
function lookAt(art: LineArt, { joined }: Joining, { columns, rows }: GridSize, cell: number) {
  const [across, down] = [art.shape.columns / columns, art.shape.rows / rows];
  const places = SAMPLES.flatMap((y) =>
    SAMPLES.map((x) =>
      placeOf(
        art.ink,
        Math.floor(((cell % columns) + x) * across),
        Math.floor((Math.floor(cell / columns) + y) * down),
      ),
    ),
  );
  return {
    area: commonest(places.flatMap((place) => joined[art.parts[place]!] ?? [])) ?? OUTSIDE,
    pen: commonest(places.map((place) => art.ink.marks[place]!))!,
  };
}

export function* layGrid(art: LineArt, joining: Joining, size: GridSize): Work<Tracing> {
  const { columns, rows } = size;
  const grid = yield* drawLines(art, joining, size);
  const patches = yield* findPatches(art, size);
  const { parts, sizes } = yield* stage(0, 0.1, numberParts(grid));
  const places = Array.from({ length: columns * rows }, (_, cell) =>
    placeOf(grid, cell % columns, Math.floor(cell / columns)),
  );
  const cells = yield* stage(
    0.1,
    1,
    mapInSteps(places, (place, cell) => ({
      ...lookAt(art, joining, size, cell),
      line: grid.marks[place]!,
      part: parts[place]!,
    })),
  );

  // Each part between the grid's lines goes to one area, so no color spills over a line.
  const votes = sizes.map((): number[] => []);
  for (const { part, area } of cells) votes[part]?.push(joining.spots.get(area) ?? area);
  const owners = votes.map((areas, part) => (part === OUTSIDE ? OUTSIDE : commonest(areas)));
  return {
    pens: cells.map(({ line, pen }, cell) => line || (patches.has(cell) ? pen : 0)),
    areas: cells.map(({ part, area }) => {
      const owner = owners[part] ?? OUTSIDE;
      return joining.spots.get(area) === owner ? area : owner;
    }),
  };
}
