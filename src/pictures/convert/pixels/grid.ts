/** A grid that was found in an image. Its cells need not be of one size. */
export interface Grid {
  /** Where each column begins, in pixels, and where the last one ends. */
  across: number[];
  /** The same for the rows. */
  down: number[];
  /** The usual side of a cell. */
  cellPx: number;
  /** From 0 to 1: how closely the image's changes keep to the cells' edges. */
  sharpness: number;
  /** Nothing but pixel art would keep to a grid this well. */
  isSure: boolean;
}

/** Of a long image, this many lines tell enough. */
export const MOST_LINES = 300;
