import { pictureError } from '../model/errors.js';
import { freeCanvas, readableCanvas } from './source-image.js';

const SIDE = 8;
/** Brave flips the lowest bits, which does no harm to a picture. */
const TOLERANCE = 3;

/** Refuses a browser that answers with noise to prevent fingerprinting, by reading back known pixels. */
export function checkCanvasReadback(): void {
  const known = new ImageData(SIDE, SIDE);
  known.data.set(known.data.map((_, index) => (index % 4 === 3 ? 255 : index)));
  const context = readableCanvas(SIDE, SIDE);
  let read: Uint8ClampedArray;
  try {
    context.putImageData(known, 0, 0);
    read = context.getImageData(0, 0, SIDE, SIDE).data;
  } catch {
    throw pictureError('canvas-blocked');
  } finally {
    freeCanvas(context);
  }
  if (known.data.some((byte, index) => Math.abs(byte - read[index]!) > TOLERANCE))
    throw pictureError('canvas-noise');
}
