// Where a picture goes on a wallpaper, in device pixels.
import type { Size } from '../../../core/geometry.js';
import type { Picture } from '../../model/picture.js';

/** All are whole numbers, so that every cell is a sharp square of one size. */
export interface Placement {
  left: number;
  top: number;
  cellPx: number;
}

/** The room for a picture, as shares of the image's width and height. */
export interface Room {
  width: number;
  top: number;
  bottom: number;
}

type Grid = Pick<Picture, 'columns' | 'rows'>;

/** iOS draws nothing on a larger canvas. */
const MAX_CANVAS_PIXELS = 16_777_216;

/** Between a lock screen's clock and its buttons. */
export const BELOW_CLOCK: Room = { width: 0.9, top: 0.34, bottom: 0.86 };

/** A phone's wallpaper is upright however the phone is held. */
export function wallpaperSize(screen: Size, pixelRatio: number, isHandheld: boolean): Size {
  const sides = [screen.width, screen.height];
  const scale = Math.min(pixelRatio, Math.sqrt(MAX_CANVAS_PIXELS / (screen.width * screen.height)));
  if (isHandheld) sides.sort((a, b) => a - b);
  const [width, height] = sides.map((side) => Math.floor(side * scale)) as [number, number];
  return { width, height };
}

/** The whole picture, as large as the room allows. */
export function placeWithin(grid: Grid, size: Size, { width, top, bottom }: Room): Placement {
  const most = Math.min(
    (size.width * width) / grid.columns,
    (size.height * (bottom - top)) / grid.rows,
  );
  const cellPx = Math.max(1, Math.floor(most));
  return {
    left: Math.floor((size.width - grid.columns * cellPx) / 2),
    top: Math.floor((size.height * (top + bottom) - grid.rows * cellPx) / 2),
    cellPx,
  };
}

/** Over the whole image. What does not fit is cut off the end at `position` 0, and off the start at 1. */
export function placeOver({ columns, rows }: Grid, size: Size, position = 0.5): Placement {
  const cellPx = Math.ceil(Math.max(size.width / columns, size.height / rows));
  return {
    left: Math.floor((size.width - columns * cellPx) * position),
    top: Math.floor((size.height - rows * cellPx) * position),
    cellPx,
  };
}
