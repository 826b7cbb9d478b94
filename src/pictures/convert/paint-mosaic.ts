import { mapInSteps, stage, type Work } from '../../core/work.js';
import { hexOf, rgbOf, unpack } from '../model/colors.js';
import { BLANK, MAX_COLORS, type NamedColor } from '../model/picture.js';
import { choosePalette, FEWEST_WANTED_COLORS, type PalettePlan } from './choose-palette.js';
import { despeckle } from './despeckle.js';
import { keepApart } from './keep-apart.js';
import { lift } from './lift.js';
import type { Mosaic } from './raster.js';
import { nearest, shadeOf, shadesOf, type CellShades, type Shade } from './shade.js';
import { paperTest } from './white.js';

const DEFAULT_COLORS = 24;
/** Gaps between colors in ΔE00, each a hair over so that any rounding of the formula agrees. */
const USUAL_GAP = 5.05;
const NARROW_GAPS = [4.05, 3.05, 2.5, 2.05];

/** A larger box tells the parts of any picture apart by itself. */
const MOST_SMALL_BOX_COLORS = 24;
const PHOTO_PARTS = { count: 6, gap: 15 };

interface Coloring<Color = Shade> {
  palette: Color[];
  cells: number[];
}

function withoutUnused<Color>({ palette, cells }: Coloring<Color>): Coloring<Color> {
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

/** Up to `count` colors of our own choice. Closer ones are taken rather than too few. */
function* paintFreely(mosaic: Mosaic, shades: CellShades, count: number): Work<Coloring> {
  let best = yield* stage(0, 0.95, paintWithBest(mosaic, shades, { count, gap: USUAL_GAP }));
  const fewest = Math.min(count, FEWEST_WANTED_COLORS);
  for (const gap of NARROW_GAPS) {
    if (best.palette.length >= fewest) break;
    const closer = yield* stage(0.95, 0.95, paintWithBest(mosaic, shades, { count: fewest, gap }));
    if (closer.palette.length > best.palette.length) best = closer;
  }
  return best;
}

const hasOwnColors = ({ isExact, cells }: Mosaic, most = MAX_COLORS) =>
  isExact && new Set(cells).add(BLANK).size - 1 <= most;

/** Blanks the cells that a box leaves as paper, unless nothing would be left. */
function* withoutPaper(shades: CellShades, box: Shade[]): Work<CellShades> {
  const isPaper = paperTest(box);
  const left = yield* mapInSteps(shades, (shade) => (shade && !isPaper(shade) ? shade : undefined));
  return left.some(Boolean) ? left : shades;
}

/** Each cell takes its nearest color of the box, unless its part would then be lost in another. */
function* paintWithBox(mosaic: Mosaic, all: CellShades, box: Shade[]): Work<number[]> {
  const isSmall = box.length <= MOST_SMALL_BOX_COLORS;
  if (isSmall && hasOwnColors(mosaic)) {
    const parts = keepOwnColors(mosaic);
    const colors = keepApart(parts.cells, mosaic.columns, parts.palette, box);
    return parts.cells.map((part) => colors[part] ?? BLANK);
  }
  const shades = yield* stage(0, 0.05, withoutPaper(all, box));
  const { cells } = yield* stage(0.05, 0.5, paintWith(mosaic, shades, box));
  if (!isSmall) return cells;
  const parts = yield* stage(0.5, 1, paintWithBest(mosaic, shades, PHOTO_PARTS));
  const colors = keepApart(parts.cells, mosaic.columns, parts.palette, box);
  const nearestColors = parts.palette.map((shade) => nearest(shade, box));
  return cells.map((color, cell) => {
    const part = parts.cells[cell]!;
    return color === nearestColors[part] && colors[part] !== BLANK ? colors[part]! : color;
  });
}

const shadesIn = (colors: NamedColor[]) => colors.map(({ color }) => shadeOf(rgbOf(color)));

/** Takes from a long list the colors nearest to those that we would choose, in the list's order. */
function* paintFromList(
  mosaic: Mosaic,
  all: CellShades,
  list: NamedColor[],
  count: number,
): Work<Coloring<NamedColor>> {
  const listed = shadesIn(list);
  const shades = yield* stage(0, 0.1, withoutPaper(all, listed));
  const wanted = hasOwnColors(mosaic, count)
    ? keepOwnColors(mosaic)
    : yield* stage(0.1, 0.8, paintFreely(mosaic, shades, count));
  const chosen = new Set(wanted.palette.map((shade) => nearest(shade, listed)));
  const palette = list.filter((_, index) => chosen.has(index));
  const { cells } = yield* stage(0.8, 1, paintWith(mosaic, shades, shadesIn(palette)));
  return withoutUnused({ palette, cells });
}

const inHex = ({ palette, cells }: Coloring) => ({
  palette: palette.map(({ rgb }) => ({ color: hexOf(rgb) })),
  cells,
});

/** Settles a mosaic's palette, and gives each cell its index in it. */
export function* paintMosaic(
  mosaic: Mosaic,
  { colors, palette }: { colors?: number; palette?: NamedColor[] },
): Work<Coloring<NamedColor>> {
  if (!palette && hasOwnColors(mosaic, colors)) return inHex(keepOwnColors(mosaic));

  const own = yield* stage(0, 0.05, shadesOf(mosaic));
  const shades = mosaic.isExact ? own : yield* stage(0.05, 0.1, lift(own));
  const count = colors ?? DEFAULT_COLORS;
  if (!palette) return inHex(yield* stage(0.1, 1, paintFreely(mosaic, shades, count)));
  if (palette.length > MAX_COLORS)
    return yield* stage(0.1, 1, paintFromList(mosaic, shades, palette, count));
  return { palette, cells: yield* stage(0.1, 1, paintWithBox(mosaic, shades, shadesIn(palette))) };
}
