import type { Box } from '../../core/geometry.js';
import { stage, type Work } from '../../core/work.js';
import type { Kind } from '../image-options.js';
import { average } from './average.js';
import { colorPage } from './coloring-page/color-page.js';
import { findLineArt } from './coloring-page/line-art.js';
import { findDrawing } from './drawing/find-drawing.js';
import type { Separation } from './drawing/separate.js';
import { trace } from './drawing/trace.js';
import { possibleKinds } from './glance.js';
import { photoSize, sizeOf, snap } from './grid-size.js';
import type { FoundKind, Settings } from './options.js';
import { findPixelArt } from './pixels/pixel-art.js';
import type { GridSize, Mosaic, Raster } from './raster.js';
import { cropToSubject } from './subject.js';
import { isOpaque, workingImage, type WorkingImage } from './working-image.js';

/** An image with a longer side than this is rarely a sprite at its own size. */
const MOST_SPRITE_SIDE_PIXELS = 128;
/** In a reduced drawing this share of the pixels are like their neighbors. In a sprite fewer are. */
const LEAST_THUMBNAIL_FLAT_SHARE = 0.75;

const LEAST_CELL_PIXELS = 8;

export interface Found {
  mosaic: Mosaic;
  kind: FoundKind;
  sprites?: Box[];
  shownSprite?: Box | undefined;
  isLineDrawing?: boolean;
}

/** Whether a small image of few colors is a reduced drawing, and no sprite at its own size. */
function isThumbnail(drawing: Separation, exact: Mosaic): boolean {
  const hasBlends = new Set(exact.cells).size > drawing.inks.length;
  const isLarge = Math.max(drawing.width, drawing.height) > MOST_SPRITE_SIDE_PIXELS;
  return drawing.flatShare >= LEAST_THUMBNAIL_FLAT_SHARE && (hasBlends || isLarge);
}

/** Whether a photo's cells can come from its working copy, which spares reading a large one again. */
const canStandIn = (image: WorkingImage, { columns }: GridSize) =>
  image.width >= LEAST_CELL_PIXELS * columns && isOpaque(image);

function averageCopy({ width, height, data }: WorkingImage, size: GridSize): Work<Mosaic> {
  const row = (y: number) => data.subarray(4 * y * width, 4 * (y + 1) * width);
  return average({ width, height, row }, { left: 0, top: 0, right: width, bottom: height }, size);
}

function* layOverDrawing(drawing: Separation, settings: Settings): Work<Found> {
  const art = yield* stage(0, 0.5, findLineArt(drawing, settings.cropsToSubject));
  // Only `trace` tells two kinds of paper apart, which matters where neither is colored over.
  const isPage = art && (settings.colorsInside || art.papers.length === 1);
  const laying = isPage ? colorPage(art, settings) : trace(drawing, settings);
  return { mosaic: yield* stage(0.5, 1, laying), kind: 'drawing', isLineDrawing: Boolean(art) };
}

/** Judges what kind of image it is, unless told, and lays a grid over it in the way that suits it. */
export function* makeMosaic(raster: Raster, settings: Settings): Work<Found> {
  const { crop, columns, kind } = settings;

  let box = snap(crop, { columns: raster.width, rows: raster.height });

  const kinds = kind === 'auto' ? yield* stage(0, 0.05, possibleKinds(raster, box)) : [kind];
  const mayBe = (wanted: Kind) => kinds.includes(wanted);
  const isPhoto = !mayBe('pixels') && !mayBe('drawing');
  let image = isPhoto ? undefined : yield* stage(0.05, 0.25, workingImage(raster, box));
  const wish = { crop, columns, isKnown: kind === 'pixels', seeksSprites: settings.cropsToSubject };
  const art =
    image && mayBe('pixels')
      ? yield* stage(0.25, 0.45, findPixelArt(raster, image, wish))
      : undefined;
  if (art?.isSure)
    return {
      mosaic: art.mosaic,
      kind: 'pixels',
      sprites: art.sprites,
      shownSprite: art.shownSprite,
    };

  const exact = art?.mosaic;
  if (image && mayBe('drawing')) {
    if (settings.cropsToSubject && !exact)
      ({ box, image } = yield* stage(0.45, 0.45, cropToSubject(raster, box, image)));
    const drawing = yield* stage(0.45, 0.7, findDrawing(image, settings));
    if (drawing && (!exact || isThumbnail(drawing, exact)))
      return yield* stage(0.7, 1, layOverDrawing(drawing, settings));
  }
  if (exact) return { mosaic: exact, kind: 'pixels' };

  const size = photoSize(sizeOf(box), settings);
  const averaging =
    image && canStandIn(image, size) ? averageCopy(image, size) : average(raster, box, size);
  return { mosaic: yield* stage(image ? 0.7 : 0.1, 1, averaging), kind: 'photo' };
}
