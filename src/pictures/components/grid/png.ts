import { scratchCanvas } from '../../../canvas/surface.js';
import type { Picture } from '../../model/picture.js';
import { snapshot } from './bitmap.js';

const PNG_SIDE_PX = 2048;

/** A large image of a finished picture, each cell a sharp square. */
export function enlarged(picture: Picture, sidePx = PNG_SIDE_PX): HTMLCanvasElement {
  const { columns, rows } = picture;
  const cellPx = Math.floor(sidePx / Math.max(columns, rows));
  const context = scratchCanvas(columns * cellPx, rows * cellPx);
  context.imageSmoothingEnabled = false;
  context.drawImage(snapshot(picture), 0, 0, columns * cellPx, rows * cellPx);
  return context.canvas;
}
