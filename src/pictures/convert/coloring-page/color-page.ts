import { clamp } from '../../../core/checks.js';
import { mapInSteps, stage, type Work } from '../../../core/work.js';
import { BLANK } from '../../model/picture.js';
import { columnsFor, columnsForCount, rescale, resize } from '../grid-size.js';
import type { Settings } from '../options.js';
import { pack, type Mosaic } from '../raster.js';
import { findDetails } from './details.js';
import { joinNarrowAreas } from './join-areas.js';
import { layGrid } from './lay-grid.js';
import type { LineArt } from './line-art.js';
import { paintAreas } from './paint-areas.js';
import { chooseColors } from './schemes.js';
import { pointOf } from './sheet.js';

const CELL_COUNT = { least: 1700, sparse: 4800, most: 9000 };
/** A figure that leaves most of its page empty gets a finer grid, so that it has about this many cells. */
const FIGURE_CELLS = 850;
/** Lines are counted in blocks, with this many along the longer side. */
const BLOCKS = 8;
/** The share of cells that lines may take in the densest block, which is often a face. */
const LINE_SHARE = 0.41;

/** Lines are one cell wide, so a finer grid leaves more room between them. */
function usualColumns({ shape, ink, lines, closedShare }: LineArt): number {
  const blockPx = Math.max(shape.columns, shape.rows) / BLOCKS;
  const lengths = new Uint32Array(BLOCKS ** 2);
  for (const { place } of lines) {
    const { x, y } = pointOf(ink, place);
    lengths[Math.floor(y / blockPx) * BLOCKS + Math.floor(x / blockPx)]!++;
  }
  const cellPx = (LINE_SHARE * blockPx ** 2) / Math.max(...lengths);
  const count = (shape.columns * shape.rows) / cellPx ** 2;
  const least = clamp(FIGURE_CELLS / closedShare, CELL_COUNT.least, CELL_COUNT.sparse);
  return columnsForCount(shape, clamp(count, least, CELL_COUNT.most));
}

/** Lays a grid over a line drawing, and colors its closed areas. */
export function* colorPage(art: LineArt, settings: Settings): Work<Mosaic> {
  const columns = columnsFor(settings, usualColumns(art));
  const size = resize(art.shape, Math.min(columns, art.shape.columns));
  const joining = yield* joinNarrowAreas(art.areas, art.shape.columns / size.columns);
  const tracing = yield* stage(0, 0.8, layGrid(art, joining, size));
  yield 0.8;

  const [paper, ...pens] = art.colors;
  const { inks, fills, pale } = chooseColors(pens, settings);
  const details = findDetails(tracing, joining);
  yield 0.8;
  const others = new Set(tracing.areas.filter((area) => !details.has(area)));
  const painted = yield* stage(0.8, 0.9, paintAreas(joining, others, fills));
  const fillOf = (area: number) => (details.has(area) ? pale : painted.get(area));
  const outside = settings.background === 'keep' ? paper! : BLANK;
  const coloring = mapInSteps(tracing.pens, (pen, cell) => {
    const shade = pen ? inks[pen - 1] : fillOf(tracing.areas[cell]!);
    return shade ? pack(...shade.rgb) : outside;
  });
  const cells = yield* stage(0.9, 1, coloring);
  return rescale({ ...size, cells, isExact: true }, columns);
}
