import { clamp } from '../../core/checks.js';
import { runInSlices } from '../../core/run-in-slices.js';
import { checkCanvasReadback } from '../decode/check-canvas.js';
import { freeCanvas, readableCanvas, type SourceImage } from '../decode/source-image.js';
import { pictureError } from '../model/errors.js';
import type { Picture } from '../model/picture.js';
import { makePicture } from './make-picture.js';
import type { ConvertOptions } from './picture-from-pixels.js';
import type { Raster } from './raster.js';

/** Small enough to read in a few milliseconds. */
const BAND_PIXELS = 2 ** 18;
const MAX_CANVAS_SIDE = 4096;

function readTile(context: CanvasRenderingContext2D, image: SourceImage, x: number, y: number) {
  const width = Math.min(context.canvas.width, image.width - x);
  const height = Math.min(context.canvas.height, image.height - y);
  try {
    context.clearRect(0, 0, width, height);
    context.drawImage(image.bitmap, x, y, width, height, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  } catch {
    throw pictureError('canvas-blocked');
  }
}

/** Reads a band of rows at a time and never scales, since each browser scales in its own way. */
function rasterOf(image: SourceImage, context: CanvasRenderingContext2D): Raster {
  const { width, height } = image;
  const bytes = new Uint8Array(width * 4);
  let top = -Infinity;
  let tiles: ImageData[] = [];
  const row = (y: number) => {
    const { width: tileWidth, height: tileHeight } = context.canvas;
    if (y < top || y >= top + tileHeight) {
      top = y;
      tiles = [];
      for (let x = 0; x < width; x += tileWidth) tiles.push(readTile(context, image, x, y));
    }
    tiles.forEach((tile, index) => {
      const start = (y - top) * tile.width * 4;
      bytes.set(tile.data.subarray(start, start + tile.width * 4), index * tileWidth * 4);
    });
    return bytes;
  };
  return { width, height, row };
}

/** Turns an opened image into a puzzle. Any number of conversions may share one image. */
export async function convertImage(
  image: SourceImage,
  options: ConvertOptions = {},
): Promise<Picture> {
  checkCanvasReadback();
  const context = readableCanvas(
    Math.min(image.width, MAX_CANVAS_SIDE),
    clamp(Math.floor(BAND_PIXELS / image.width), 1, Math.min(image.height, MAX_CANVAS_SIDE)),
  );
  try {
    const work = makePicture(rasterOf(image, context), { name: image.name, ...options });
    return await runInSlices(work, options);
  } finally {
    freeCanvas(context);
  }
}
