import { stage, type Work } from '../../core/work.js';
import { hexOf, rgbOf } from '../model/colors.js';
import { MAX_COLORS, type NamedColor } from '../model/picture.js';
import { brighten } from './brighten.js';
import { FEWEST_WANTED_COLORS } from './choose-palette.js';
import {
  hasOwnColors,
  keepOwnColors,
  paintWithBest,
  withoutUnused,
  type Coloring,
} from './coloring.js';
import { keepApart } from './keep-apart.js';
import { paintWithBox } from './paint-with-box.js';
import type { Mosaic } from './raster.js';
import { nearest, shadeOf, shadesOf, type CellShades } from './shade.js';

const DEFAULT_COLORS = 24;
/** Gaps between colors in ΔE00, each a hair over so that any rounding of the formula agrees. */
const USUAL_GAP = 5.05;
const NARROW_GAPS = [4.05, 3.05, 2.5, 2.05];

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

const shadesIn = (colors: NamedColor[]) => colors.map(({ color }) => shadeOf(rgbOf(color)));

/** The colors of a long list that stand for those that we would choose, in the list's order. */
function* chooseFromList(
  mosaic: Mosaic,
  shades: CellShades,
  list: NamedColor[],
  count: number,
): Work<NamedColor[]> {
  const listed = shadesIn(list);
  const isFlat = hasOwnColors(mosaic, count);
  const { cells, palette } = isFlat
    ? keepOwnColors(mosaic)
    : yield* paintFreely(mosaic, shades, count);
  const chosen = isFlat
    ? keepApart(cells, mosaic.columns, palette, listed)
    : palette.map((shade) => nearest(shade, listed));
  return list.filter((_, index) => chosen.includes(index));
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
  const shades = mosaic.isExact ? own : yield* stage(0.05, 0.1, brighten(own));
  const count = colors ?? DEFAULT_COLORS;
  if (!palette) return inHex(yield* stage(0.1, 1, paintFreely(mosaic, shades, count)));
  const isList = palette.length > MAX_COLORS;
  const box = isList
    ? yield* stage(0.1, 0.5, chooseFromList(mosaic, shades, palette, count))
    : palette;
  const cells = yield* stage(0.5, 1, paintWithBox(mosaic, shades, shadesIn(box)));
  return isList ? withoutUnused({ palette: box, cells }) : { palette, cells };
}
