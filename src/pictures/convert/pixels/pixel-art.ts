import type { Box } from '../../../core/geometry.js';
import { stage, type Work } from '../../../core/work.js';
import { MAX_SIDE_CELLS } from '../../model/picture.js';
import { rescale, resize, sizeOf, snap } from '../grid-size.js';
import { isCropped, WHOLE_IMAGE } from '../options.js';
import type { GridSize, Mosaic, Raster } from '../raster.js';
import { workingImage, type WorkingImage } from '../working-image.js';
import { cropGrid, findTrueGrid, sampleMiddles, type TrueGrid } from './exact-grid.js';
import { recoverSprite, type Sprite } from './recover.js';
import { findSpriteSheet } from './sprite-sheet.js';

/** An exact grid with no more cells than this on a side is not looked at again. */
const FINAL_SIDE_CELLS = 32;
/** An image this small, with few colors, is a sprite at its own size. A larger one may be a drawing. */
const SURE_SIDE_PIXELS = 64;
/** Anything smaller on a sheet is a dot or a dash. */
const LEAST_SPRITE_SIDE_CELLS = 5;

interface Wish {
  crop: Box;
  columns?: number | undefined;
  /** The image is said to be pixel art. */
  isKnown: boolean;
  /** A sheet is looked for, and gives its first sprite if it cannot be one picture. */
  seeksSprites?: boolean;
}

interface Reading {
  mosaic: Mosaic;
  /** Otherwise it is only a small image of few colors, which may be a reduced drawing. */
  isSure: boolean;
}

export interface PixelArt extends Reading {
  /** On a sheet, the crop that picks each sprite, in reading order. */
  sprites: Box[];
  shownSprite?: Box | undefined;
}

const pixelsIn = ({ width, height }: Raster, crop: Box) =>
  snap(crop, { columns: width, rows: height });

const longSide = ({ columns, rows }: GridSize) => Math.max(columns, rows);

/** Reads the cells of an exact grid, if all of them fit into the size that is asked for. */
function* exactMosaic(raster: Raster, grid: TrueGrid, columns = grid.columns) {
  const size = resize(grid, columns);
  if (size.columns < grid.columns || size.rows < grid.rows) return undefined;
  return yield* sampleMiddles(raster, grid.box, size);
}

/** A margin or a stray pixel makes the exact grid finer than the sprite's own. */
function isCoarser({ cellPx, sharpness }: Sprite, { box, columns }: TrueGrid): boolean {
  return cellPx >= ((sharpness > 0.97 ? 1.9 : 2.9) * (box.right - box.left)) / columns;
}

/** Reads a crop as one picture. `image` shows that crop, and `whole` is the grid of all the raster. */
function* readCrop(
  raster: Raster,
  image: WorkingImage,
  whole: TrueGrid | undefined,
  { crop, columns, isKnown }: Wish,
): Work<Reading | undefined> {
  // One sprite may have few enough colors where its sheet has too many.
  const grid = whole
    ? cropGrid(whole, crop)
    : yield* stage(0, 0.1, findTrueGrid(raster, pixelsIn(raster, crop)));
  const exact = grid && (yield* stage(0.1, 0.2, exactMosaic(raster, grid, columns)));
  // A crop may have a coarser grid than its image, whose sprites need not be in step.
  if (exact && !isCropped(crop) && longSide(grid) <= FINAL_SIDE_CELLS)
    return { mosaic: exact, isSure: true };

  const sprite = yield* stage(0.2, 1, recoverSprite(image, isKnown));
  if (sprite && (!exact || isCoarser(sprite, grid)))
    return { mosaic: rescale(sprite, columns), isSure: true };
  if (!exact) return undefined;
  return {
    mosaic: exact,
    isSure: isKnown || grid.isEnlarged || longSide(grid) <= SURE_SIDE_PIXELS,
  };
}

/** If the image is a sheet of pixel art: the crops of its sprites, and whether all of it fits into a picture. */
function* findSprites(raster: Raster, image: WorkingImage, whole: TrueGrid | undefined) {
  const sheet = yield* stage(0, 0.5, findSpriteSheet(image));
  if (!sheet) return undefined;
  const box = pixelsIn(raster, sheet.sample);
  const closeUp = yield* stage(0.5, 0.5, workingImage(raster, box));
  const wish = { crop: sheet.sample, isKnown: false };
  const reading = yield* stage(0.5, 1, readCrop(raster, closeUp, whole, wish));
  if (!reading?.isSure) return undefined;
  const { columns, rows, cells } = reading.mosaic;
  const cellPx = (box.right - box.left) / columns;
  const isSprite = Math.min(columns, rows) >= LEAST_SPRITE_SIDE_CELLS && new Set(cells).size > 1;
  if (!isSprite || (cellPx === 1 && !sheet.hasHardEdges)) return undefined;
  const fits = Math.max(raster.width, raster.height) / cellPx <= MAX_SIDE_CELLS;
  return { sprites: sheet.crops(), fits };
}

/** Reads an image as pixel art, if it is that. `image` shows the crop. */
export function* findPixelArt(
  raster: Raster,
  image: WorkingImage,
  wish: Wish,
): Work<PixelArt | undefined> {
  const whole = yield* stage(0, 0.2, findTrueGrid(raster, pixelsIn(raster, WHOLE_IMAGE)));
  const mayBeSheet = wish.seeksSprites && !isCropped(wish.crop);
  const sheet = mayBeSheet ? yield* stage(0.2, 0.4, findSprites(raster, image, whole)) : undefined;
  const { sprites = [], fits = true } = sheet ?? {};
  const isKnown = wish.isKnown || sheet !== undefined;
  let reading = fits ? yield* stage(0.4, 0.8, readCrop(raster, image, whole, wish)) : undefined;

  const shownSprite = reading ? undefined : sprites[0];
  const crop = shownSprite ?? wish.crop;
  const box = pixelsIn(raster, crop);
  if (sheet && !reading) {
    const closeUp = yield* stage(0.8, 0.8, workingImage(raster, box));
    reading = yield* stage(0.8, 0.9, readCrop(raster, closeUp, whole, { ...wish, crop, isKnown }));
  }
  if (reading)
    return { mosaic: reading.mosaic, isSure: reading.isSure || isKnown, sprites, shownSprite };
  if (!isKnown) return undefined;

  const own = sizeOf(box);
  const columns = wish.columns ?? (own.columns <= MAX_SIDE_CELLS ? own.columns : undefined);
  const mosaic = yield* stage(0.9, 1, sampleMiddles(raster, box, resize(own, columns)));
  return { mosaic, isSure: true, sprites, shownSprite };
}
