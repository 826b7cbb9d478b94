import { stage, type Work } from '../../core/work.js';
import type { Kind } from '../image-options.js';
import { MAX_SIDE_CELLS } from '../model/picture.js';
import { average } from './average.js';
import { colorPage } from './coloring-page/color-page.js';
import { findLineArt } from './coloring-page/line-art.js';
import { findDrawing } from './drawing/find-drawing.js';
import type { Separation } from './drawing/separate.js';
import { trace } from './drawing/trace.js';
import { isPlainlyPhoto } from './glance.js';
import { photoSize, rescale, resize, sizeOf, snap } from './grid-size.js';
import type { FoundKind, Settings } from './options.js';
import { findTrueGrid, sampleMiddles } from './pixels/exact-grid.js';
import { recoverSprite, type Sprite } from './pixels/recover.js';
import type { GridSize, Mosaic, Raster } from './raster.js';
import { cropToSubject } from './subject.js';
import { workingImage } from './working-image.js';

/** An exact grid with no more cells than this on a side is not looked at again. */
const SURE_SIDE_CELLS = 32;
/** An image this small, with few colors, is a sprite at its own size. A larger one may be a drawing. */
const SPRITE_SIDE_PIXELS = { sure: 64, likely: 128 };
/** Pixel art at its own size has more detail than this leaves room for. */
const LEAST_THUMBNAIL_FLAT_SHARE = 0.75;

/** The few edges of a flag lie on some fine grid too. */
const LEAST_EDGES_A_CELL = 0.25;

export interface Found {
  mosaic: Mosaic;
  kind: FoundKind;
  isLineDrawing?: boolean;
}

/** Reads the cells of an exact grid, if all of them fit into the size that is asked for. */
function* exactMosaic(
  raster: Raster,
  grid: GridSize,
  { crop, columns }: Settings,
): Work<Mosaic | undefined> {
  const cells = snap(crop, grid);
  const own = sizeOf(cells);
  const size = resize(own, columns ?? own.columns);
  if (size.columns < own.columns || size.rows < own.rows) return undefined;
  const box = {
    left: (cells.left * raster.width) / grid.columns,
    top: (cells.top * raster.height) / grid.rows,
    right: (cells.right * raster.width) / grid.columns,
    bottom: (cells.bottom * raster.height) / grid.rows,
  };
  return yield* sampleMiddles(raster, box, size);
}

/** A margin or a stray pixel makes the exact grid finer than the sprite's own. */
function isCoarser({ cellPx, sharpness }: Sprite, exactCellPx: number): boolean {
  return cellPx >= (sharpness > 0.97 ? 1.9 : 2.9) * exactCellPx;
}

/** Whether a small image of few colors is a reduced drawing, and no sprite at its own size. */
function isThumbnail(drawing: Separation, exact: Mosaic): boolean {
  const hasBlends = new Set(exact.cells).size > drawing.inks.length;
  const isLarge = Math.max(drawing.width, drawing.height) > SPRITE_SIDE_PIXELS.likely;
  return drawing.flatShare >= LEAST_THUMBNAIL_FLAT_SHARE && (hasBlends || isLarge);
}

function* layOverDrawing(drawing: Separation, settings: Settings): Work<Found> {
  const art = yield* stage(0, 0.5, findLineArt(drawing));
  const laying = art && settings.colorsInside ? colorPage(art, settings) : trace(drawing, settings);
  return { mosaic: yield* stage(0.5, 1, laying), kind: 'drawing', isLineDrawing: Boolean(art) };
}

/** Judges what kind of image it is, unless told, and lays a grid over it in the way that suits it. */
export function* makeMosaic(raster: Raster, settings: Settings): Work<Found> {
  const { crop, columns, kind } = settings;
  const mayBe = (wanted: Kind) => kind === 'auto' || kind === wanted;
  let box = snap(crop, { columns: raster.width, rows: raster.height });

  const grid = mayBe('pixels') ? yield* stage(0, 0.05, findTrueGrid(raster)) : undefined;
  const exact = grid && (yield* stage(0.05, 0.1, exactMosaic(raster, grid, settings)));
  const gridSide = grid ? Math.max(grid.columns, grid.rows) : Infinity;
  const isEnlarged =
    grid && grid.columns < raster.width && grid.edgeCount >= LEAST_EDGES_A_CELL * gridSide;
  if (exact && gridSide <= SURE_SIDE_CELLS) return { mosaic: exact, kind: 'pixels' };

  const isPhoto =
    kind === 'photo' ||
    (kind === 'auto' && !grid && (yield* stage(0.1, 0.1, isPlainlyPhoto(raster, box))));
  let image = isPhoto ? undefined : yield* stage(0.1, 0.3, workingImage(raster, box));
  if (image && mayBe('pixels')) {
    const sprite = yield* stage(0.3, 0.45, recoverSprite(image, kind === 'pixels'));
    if (sprite && (!exact || isCoarser(sprite, raster.width / grid.columns)))
      return { mosaic: rescale(sprite, columns), kind: 'pixels' };
    if (exact && (isEnlarged || kind === 'pixels' || gridSide <= SPRITE_SIDE_PIXELS.sure))
      return { mosaic: exact, kind: 'pixels' };
  }
  if (image && mayBe('drawing')) {
    if (settings.cropsToSubject && !exact)
      ({ box, image } = yield* stage(0.45, 0.45, cropToSubject(raster, box, image)));
    const drawing = yield* stage(0.45, 0.7, findDrawing(image, settings));
    if (drawing && (!exact || isThumbnail(drawing, exact)))
      return yield* stage(0.7, 1, layOverDrawing(drawing, settings));
  }
  if (exact) return { mosaic: exact, kind: 'pixels' };

  if (kind === 'pixels') {
    const own = sizeOf(box);
    const size = resize(own, columns ?? (own.columns <= MAX_SIDE_CELLS ? own.columns : undefined));
    return { mosaic: yield* stage(0.7, 1, sampleMiddles(raster, box, size)), kind };
  }
  const size = photoSize(sizeOf(box), settings);
  return { mosaic: yield* stage(image ? 0.7 : 0.1, 1, average(raster, box, size)), kind: 'photo' };
}
