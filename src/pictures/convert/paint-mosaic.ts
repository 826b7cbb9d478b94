import { mapInSteps, stage, type Work } from '../../core/work.js';
import { rgbOf, unpack } from '../model/colors.js';
import { BLANK, MAX_COLORS, type NamedColor } from '../model/picture.js';
import { choosePalette, FEWEST_WANTED_COLORS, type PalettePlan } from './choose-palette.js';
import { despeckle } from './despeckle.js';
import { isFoggy, raiseContrast } from './fog.js';
import { keepApart } from './keep-apart.js';
import type { Mosaic } from './raster.js';
import { nearest, shadeOf, shadesOf, type CellShades, type Shade } from './shade.js';

const DEFAULT_COLORS = 24;
/** Gaps between colors in ΔE00, each a hair over so that any rounding of the formula agrees. */
const USUAL_GAP = 5.05;
const NARROWEST_GAP = 2.05;
const NARROW_GAPS = [4.05, 3.05, 2.5, NARROWEST_GAP];
const CONTRAST_FACTORS = [1, 1.15, 1.3, 1.5, 2];

/** A larger box tells the parts of any picture apart by itself. */
const MOST_SMALL_BOX_COLORS = 24;
const PHOTO_PARTS = { count: 6, gap: 15 };

export interface Coloring {
  palette: Shade[];
  cells: number[];
}

function withoutUnused({ palette, cells }: Coloring): Coloring {
  const used = new Set(cells);
  const kept = [...palette.keys()].filter((index) => used.has(index));
  return {
    palette: kept.map((index) => palette[index]!),
    cells: cells.map((color) => kept.indexOf(color)),
  };
}

function keepOwnColors({ cells }: Mosaic): Coloring {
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

function* paintWith(mosaic: Mosaic, shades: CellShades, palette: Shade[]): Work<Coloring> {
  let latest = 0;
  const matching = mapInSteps(shades, (shade) =>
    shade ? (latest = nearest(shade, palette, latest)) : BLANK,
  );
  const cells = yield* stage(0, 0.8, matching);
  // In pixel art, every lone cell is there on purpose.
  if (!mosaic.isExact) yield* stage(0.8, 1, despeckle(cells, mosaic.columns, shades, palette));
  return { palette, cells };
}

function* paintWithBest(mosaic: Mosaic, shades: CellShades, plan: PalettePlan): Work<Coloring> {
  const solid = shades.filter((shade) => shade !== undefined);
  const palette = yield* stage(0, 0.8, choosePalette(solid, plan));
  return withoutUnused(yield* stage(0.8, 1, paintWith(mosaic, shades, palette)));
}

/** Tries for `count` colors: closer ones first, and in thick fog more contrast as a last resort. */
function* enrich(
  mosaic: Mosaic,
  shades: CellShades,
  first: Coloring,
  count: number,
): Work<Coloring> {
  let best = first;
  for (const gap of NARROW_GAPS) {
    const closer = yield* paintWithBest(mosaic, shades, { count, gap });
    if (closer.palette.length === count) return closer;
    if (closer.palette.length > best.palette.length) best = closer;
  }
  if (!isFoggy(shades)) return best;
  for (const factor of CONTRAST_FACTORS) {
    const clearer = yield* raiseContrast(shades, factor);
    const coloring = yield* paintWithBest(mosaic, clearer, {
      count,
      gap: NARROWEST_GAP,
      isPacked: true,
    });
    // All or nothing, or the grain of a plain wall would turn into a pattern.
    if (coloring.palette.length === count) return coloring;
  }
  return best;
}

/** Each cell takes its nearest color of the box, unless its part would then be lost in another. */
function* paintWithBox(mosaic: Mosaic, shades: CellShades, box: Shade[]): Work<Coloring> {
  const plain = yield* stage(0, 0.5, paintWith(mosaic, shades, box));
  if (box.length > MOST_SMALL_BOX_COLORS) return plain;
  const parts =
    mosaic.isExact && new Set(mosaic.cells).size <= MAX_COLORS
      ? keepOwnColors(mosaic)
      : yield* stage(0.5, 1, paintWithBest(mosaic, shades, PHOTO_PARTS));
  const colors = keepApart(parts.cells, mosaic.columns, parts.palette, box);
  const nearestColors = parts.palette.map((shade) => nearest(shade, box));
  const cells = plain.cells.map((color, cell) => {
    const part = parts.cells[cell]!;
    return color === nearestColors[part] ? colors[part]! : color;
  });
  return { palette: box, cells };
}

/** Settles a mosaic's palette, and gives each cell its index in it. */
export function* paintMosaic(
  mosaic: Mosaic,
  options: { colors?: number; palette?: NamedColor[] },
): Work<Coloring> {
  if (mosaic.isExact && !options.palette) {
    const coloring = keepOwnColors(mosaic);
    if (coloring.palette.length <= (options.colors ?? MAX_COLORS)) return coloring;
  }

  const shades = yield* stage(0, 0.05, shadesOf(mosaic));

  if (options.palette) {
    const box = options.palette.map(({ color }) => shadeOf(rgbOf(color)));
    return yield* stage(0.05, 1, paintWithBox(mosaic, shades, box));
  }

  const count = options.colors ?? DEFAULT_COLORS;
  const fewest = Math.min(count, FEWEST_WANTED_COLORS);
  const coloring = yield* stage(
    0.05,
    0.95,
    paintWithBest(mosaic, shades, { count, gap: USUAL_GAP }),
  );
  if (coloring.palette.length >= fewest) return coloring;
  return yield* stage(0.95, 0.95, enrich(mosaic, shades, coloring, fewest));
}
