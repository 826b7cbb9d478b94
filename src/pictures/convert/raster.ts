/** An image that is read a row at a time, so that a huge one is never copied whole. */
export interface Raster {
  width: number;
  height: number;
  /** RGBA bytes, good until the next call. Reading from the top down is fastest. */
  row(y: number): ArrayLike<number>;
}

export interface GridSize {
  columns: number;
  rows: number;
}

/** A color as the number 0xrrggbb, or `BLANK`. */
export type Packed = number;

/** A grid of colors that has no palette yet. */
export interface Mosaic extends GridSize {
  cells: Packed[];
  /** Each cell has one of the image's own colors, and is there on purpose. */
  isExact: boolean;
}

export const pack = (red: number, green: number, blue: number): Packed =>
  (red << 16) | (green << 8) | blue;
