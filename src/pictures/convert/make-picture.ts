import { stage, type Work } from '../../core/work.js';
import { trim } from '../model/cells.js';
import { pictureError } from '../model/errors.js';
import { BLANK, type Picture } from '../model/picture.js';
import { findBackground } from './background.js';
import { makeMosaic } from './make-mosaic.js';
import { checkOptions, isCropped, type PictureOptions } from './options.js';
import { paintMosaic } from './paint-mosaic.js';
import type { Raster } from './raster.js';

/** Pixel art that is not cropped keeps its own grid, unless its subject takes up less than this share of it. */
const SMALL_SUBJECT_SHARE = 0.6;

function withoutMargin(picture: Picture, isPicked: boolean): Picture {
  const subject = trim(picture);
  const isSmall = subject.cells.length < SMALL_SUBJECT_SHARE * picture.cells.length;
  return isSmall || isPicked ? subject : picture;
}

/** Turns an image into a puzzle. The same pixels and options always give the same one. */
export function* makePicture(raster: Raster, given: PictureOptions): Work<Picture> {
  const options = checkOptions(given);
  const { mosaic, ...found } = yield* stage(0, 0.5, makeMosaic(raster, options));
  if (mosaic.cells.every((color) => color === BLANK)) throw pictureError('all-transparent');
  const background = yield* stage(0.5, 0.5, findBackground(mosaic));
  const isBackgroundBlank =
    options.background === 'auto'
      ? (background?.isUnwanted ?? mosaic.cells[0] === BLANK)
      : options.background === 'blank';
  given.onJudged?.({ isLineDrawing: false, sprites: [], ...found, isBackgroundBlank });
  if (isBackgroundBlank) for (const cell of background?.cells ?? []) mosaic.cells[cell] = BLANK;
  if (isBackgroundBlank && options.background === 'auto' && found.kind === 'drawing')
    for (const cell of background?.holes ?? []) mosaic.cells[cell] = BLANK;

  const { palette, cells } = yield* stage(0.5, 1, paintMosaic(mosaic, options));
  const picture = {
    name: options.name,
    columns: mosaic.columns,
    rows: mosaic.rows,
    palette: palette.map((entry, index) => ({ label: String(index + 1), ...entry })),
    cells,
  };
  const mayBeTrimmed = found.kind === 'pixels' && options.cropsToSubject && !options.columns;
  const isPicked = isCropped(options.crop) || Boolean(found.sprites?.length);
  return mayBeTrimmed ? withoutMargin(picture, isPicked) : picture;
}
