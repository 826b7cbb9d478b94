import { clamp } from '../../../core/checks.js';
import { hashText } from '../../../core/random.js';
import { mapInSteps, stage, type Work } from '../../../core/work.js';
import { BLANK } from '../../model/picture.js';
import { columnsFor, columnsForCount, rescale, resize } from '../grid-size.js';
import type { Settings } from '../options.js';
import { pack, type Mosaic, type Packed } from '../raster.js';
import { OUTSIDE } from './areas.js';
import { findDetails } from './details.js';
import { joinNarrowAreas, type Joining } from './join-areas.js';
import { layGrid, type Tracing } from './lay-grid.js';
import type { LineArt } from './line-art.js';
import { paintAreas } from './paint-areas.js';
import { chooseColors, outlineOf } from './schemes.js';
import { positionOf } from './stencil.js';

const CELL_COUNT = { least: 1700, sparse: 4800, most: 9000 };
/** Bare lines on paper that is kept are mostly white cells to color, so they get no more than this. */
const MOST_BARE_CELLS = 3000;
/** A figure that leaves most of its page empty gets a finer grid, so that it has about this many cells. */
const FIGURE_CELLS = 850;
/** Lines are counted in blocks, with this many along the longer side. */
const BLOCKS = 8;
/** The share of cells that lines may take in the densest block, which is often a face. */
const LINE_SHARE = 0.41;

/** Lines are one cell wide, so a finer grid leaves more room between them. */
function usualColumns({ shape, ink, lines, closedShare }: LineArt, settings: Settings): number {
  const blockPx = Math.max(shape.columns, shape.rows) / BLOCKS;
  const lengths = new Uint32Array(BLOCKS ** 2);
  for (const { place } of lines) {
    const { x, y } = positionOf(ink, place);
    lengths[Math.floor(y / blockPx) * BLOCKS + Math.floor(x / blockPx)]!++;
  }
  const cellPx = (LINE_SHARE * blockPx ** 2) / Math.max(...lengths);
  const count = (shape.columns * shape.rows) / cellPx ** 2;
  const least = clamp(FIGURE_CELLS / closedShare, CELL_COUNT.least, CELL_COUNT.sparse);
  const isBare = settings.background === 'keep' && !settings.colorsInside;
  const most = isBare ? MOST_BARE_CELLS : CELL_COUNT.most;
  return columnsForCount(shape, Math.min(Math.max(count, least), most));
}

/** The same for a drawing at any size, and mostly another for the next drawing. */
const seedOf = ({ areas }: LineArt) => hashText(areas.map(({ size }) => size).join());

/** The colors of the pens and the areas, by their numbers. An area without one stays paper. */
interface Paints {
  pens: Packed[];
  areas: Map<number, Packed>;
}

function* paint(
  art: LineArt,
  joining: Joining,
  tracing: Tracing,
  settings: Settings,
): Work<Paints> {
  const pens = art.pens.map((pen, index) => (index === art.mainPen ? outlineOf(pen) : pen));
  const colorSeed = seedOf(art) + settings.colorSeed;
  const { inks, fills, pale } = chooseColors(pens, { ...settings, colorSeed });
  const details = findDetails(tracing, joining);
  yield 0;
  const others = new Set(tracing.areas.filter((area) => !details.has(area)));
  const painted = yield* paintAreas(joining, others, fills);
  if (pale) for (const area of details) painted.set(area, pale);
  return {
    pens: inks.map(({ rgb }) => pack(...rgb)),
    areas: new Map([...painted].map(([area, { rgb }]) => [area, pack(...rgb)])),
  };
}

/** With no color to tell it by, a spot is a dot of the main pen. */
function dotSpots({ pens, areas }: Tracing, { spots }: Joining, pen: number): void {
  const cellsOf = new Map([...spots.keys()].map((spot) => [spot, [] as number[]]));
  areas.forEach((area, cell) => cellsOf.get(area)?.push(cell));
  for (const cells of cellsOf.values()) if (cells.length > 0) pens[cells[cells.length >> 1]!] = pen;
}

/** Lays a grid over a line drawing, and with `colorsInside` colors its closed areas. */
export function* colorPage(art: LineArt, settings: Settings): Work<Mosaic> {
  const columns = columnsFor(settings, usualColumns(art, settings));
  const size = resize(art.shape, Math.min(columns, art.shape.columns));
  const joining = yield* joinNarrowAreas(art.areas, art.shape.columns / size.columns);
  const tracing = yield* stage(0, 0.8, layGrid(art, joining, size));
  yield 0.8;

  let paints: Paints = { pens: art.pens, areas: new Map() };
  if (settings.colorsInside)
    paints = yield* stage(0.8, 0.9, paint(art, joining, tracing, settings));
  else dotSpots(tracing, joining, art.mainPen + 1);

  const [paper = BLANK] = art.papers;
  const outside = settings.background === 'keep' ? paper : BLANK;
  const coloring = mapInSteps(tracing.areas, (area, cell) => {
    const pen = tracing.pens[cell]!;
    if (pen) return paints.pens[pen - 1]!;
    return area === OUTSIDE ? outside : (paints.areas.get(area) ?? paper);
  });
  const cells = yield* stage(0.9, 1, coloring);
  return rescale({ ...size, cells, isExact: true }, columns);
}
