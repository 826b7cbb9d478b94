// Colors a mosaic from a palette that is given.
import { mapInSteps, stage, type Work } from '../../core/work.js';
import { BLANK } from '../model/picture.js';
import { hasOwnColors, keepOwnColors, paintWith, paintWithBest } from './coloring.js';
import { crayonErrors, indexOfLeast } from './crayon-errors.js';
import { despeckle } from './despeckle.js';
import { keepApart } from './keep-apart.js';
import type { Mosaic } from './raster.js';
import type { CellShades, Shade } from './shade.js';
import { unblend } from './unblend.js';
import { paperOutline, withoutPaper } from './white.js';

/** A larger box tells the parts of any picture apart by itself. */
const MOST_SMALL_BOX_COLORS = 24;
const PHOTO_PARTS = { count: 6, gap: 15 };

function paintFlatArt(mosaic: Mosaic, box: Shade[]): number[] {
  const parts = keepOwnColors(mosaic);
  const colors = keepApart(parts.cells, mosaic.columns, parts.palette, box);
  return parts.cells.map((part) => colors[part] ?? BLANK);
}

/** Each cell takes the crayon that suits it best, unless its part would then be lost in another. */
function* paintPhoto(mosaic: Mosaic, all: CellShades, box: Shade[]): Work<number[]> {
  const shades = yield* stage(0, 0.05, withoutPaper(all, box));
  if (box.length > MOST_SMALL_BOX_COLORS)
    return (yield* stage(0.05, 1, paintWith(mosaic, shades, box))).cells;

  const errorsOf = crayonErrors(box);
  const crayonFor = (shade?: Shade) => (shade ? indexOfLeast(errorsOf(shade)) : BLANK);
  const cells = yield* stage(0.05, 0.4, mapInSteps(shades, crayonFor));
  if (!mosaic.isExact) yield* stage(0.4, 0.5, despeckle(cells, mosaic.columns, shades, box));
  const parts = yield* stage(0.5, 1, paintWithBest(mosaic, shades, PHOTO_PARTS));
  const colors = keepApart(parts.cells, mosaic.columns, parts.palette, box);
  const firstChoices = parts.palette.map((shade) => crayonFor(shade));
  return cells.map((color, cell) => {
    const part = parts.cells[cell]!;
    return color === firstChoices[part] && colors[part] !== BLANK ? colors[part]! : color;
  });
}

/** Gives each cell its index in the box, or `BLANK`. */
export function* paintWithBox(mosaic: Mosaic, given: CellShades, box: Shade[]): Work<number[]> {
  const isCoarse = !mosaic.isExact && box.length <= MOST_SMALL_BOX_COLORS;
  const shades = isCoarse ? yield* stage(0, 0.05, unblend(given, mosaic.columns)) : given;
  const cells = hasOwnColors(mosaic)
    ? paintFlatArt(mosaic, box)
    : yield* stage(0.05, 1, paintPhoto(mosaic, shades, box));
  const errorsOf = crayonErrors(box);
  for (const cell of paperOutline(mosaic, shades, cells))
    cells[cell] = indexOfLeast(errorsOf(shades[cell]!));
  return cells;
}
