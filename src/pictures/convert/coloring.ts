import { mapInSteps, stage, type Work } from '../../core/work.js';
import { unpack } from '../model/colors.js';
import { BLANK, MAX_COLORS } from '../model/picture.js';
import { choosePalette, type PalettePlan } from './choose-palette.js';
import { despeckle } from './despeckle.js';
import type { Mosaic } from './raster.js';
import { nearest, shadeOf, type CellShades, type Shade } from './shade.js';

/** A palette, and each cell's index in it. */
export interface Coloring<Color = Shade> {
  palette: Color[];
  cells: number[];
}

export function withoutUnused<Color>({ palette, cells }: Coloring<Color>): Coloring<Color> {
  const used = new Set(cells);
  const kept = [...palette.keys()].filter((index) => used.has(index));
  return {
    palette: kept.map((index) => palette[index]!),
    cells: cells.map((color) => kept.indexOf(color)),
  };
}

export function keepOwnColors({ cells }: Mosaic): Coloring {
  const own = [...new Set(cells)]
    .filter((color) => color !== BLANK)
    .map((color) => ({ color, shade: shadeOf(unpack(color)) }))
    .sort((one, other) => other.shade.lightness - one.shade.lightness);
  const colors = own.map(({ color }) => color);
  return {
    palette: own.map(({ shade }) => shade),
    cells: cells.map((color) => colors.indexOf(color)),
  };
}

export function* paintWith(mosaic: Mosaic, shades: CellShades, palette: Shade[]): Work<Coloring> {
  let latest = 0;
  const matching = mapInSteps(shades, (shade) =>
    shade ? (latest = nearest(shade, palette, latest)) : BLANK,
  );
  const cells = yield* stage(0, 0.8, matching);
  // In pixel art, every lone cell is there on purpose.
  if (!mosaic.isExact) yield* stage(0.8, 1, despeckle(cells, mosaic.columns, shades, palette));
  return { palette, cells };
}

export function* paintWithBest(
  mosaic: Mosaic,
  shades: CellShades,
  plan: PalettePlan,
): Work<Coloring> {
  const solid = shades.filter((shade) => shade !== undefined);
  const palette = yield* stage(0, 0.8, choosePalette(solid, plan));
  return withoutUnused(yield* stage(0.8, 1, paintWith(mosaic, shades, palette)));
}

export const hasOwnColors = ({ isExact, cells }: Mosaic, most = MAX_COLORS) =>
  isExact && new Set(cells).add(BLANK).size - 1 <= most;
