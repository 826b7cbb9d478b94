import { scratchCanvas } from '../../canvas/surface.js';
import { downloadPng } from '../../ui/files.js';
import type { Picture } from '../picture.js';
import { snapshot } from './bitmap.js';

const PNG_SIDE_PX = 2048;

/** Saves a picture with these fills, each cell a sharp square. */
export function savePng(picture: Picture, filled: ArrayLike<number>, name: string): void {
  const { columns, rows } = picture;
  const cellPx = Math.floor(PNG_SIDE_PX / Math.max(columns, rows));
  const context = scratchCanvas(columns * cellPx, rows * cellPx);
  context.imageSmoothingEnabled = false;
  context.drawImage(snapshot(picture, filled), 0, 0, columns * cellPx, rows * cellPx);
  downloadPng(context.canvas, name);
}
