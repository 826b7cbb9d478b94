export interface NamedColor {
  /** Written `#rrggbb`. */
  color: string;
  /** Such as the name on a crayon. */
  name?: string;
}

export interface Picture {
  name: string;
  columns: number;
  rows: number;
  /** Colors are written `#rrggbb`. */
  palette: { label: string; color: string; name?: string }[];
  /** Row by row: a palette index, or -1 for a blank cell. */
  cells: ArrayLike<number>;
}

export const BLANK = -1;
/** In a picture that is being colored, a cell with no fill yet. */
export const UNPAINTED = -1;
export const MAX_SIDE_CELLS = 256;
export const MAX_COLORS = 64;
/** A list to choose a picture's colors from, such as a shop's, may be far longer. */
export const MAX_LISTED_COLORS = 2000;

/** How many cells each color of the palette has. */
export function countByColor({ palette, cells }: Picture): number[] {
  const counts = palette.map(() => 0);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== BLANK) counts[cells[cell]!]!++;
  }
  return counts;
}

export const isBlank = (picture: Picture): boolean =>
  countByColor(picture).every((count) => count === 0);

export const usedColorCount = (picture: Picture): number =>
  countByColor(picture).filter(Boolean).length;

/** What a file picker offers for making a picture. */
export const FILE_KINDS = 'image/*,.json,.txt';
