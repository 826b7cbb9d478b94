import type { Work } from '../../core/work.js';
import { flood } from '../model/cells.js';
import type { Mosaic } from './raster.js';
import { difference, shadesOf, type Shade } from './shade.js';

/** Cells of a photo within this ΔE00 of the background are noise on it. */
const PHOTO_TOLERANCE = 4;
const SPRITE_TOLERANCE = 1.5;
/** The share of the border that a background must have, and that makes it plainly unwanted. */
const BORDER_SHARE = { least: 0.35, white: 0.6, anyColor: 0.97 };
const LEAST_WHITE_LIGHTNESS = 93;
const MOST_CANDIDATES = 64;

export interface Background {
  cells: Set<number>;
  /** Nobody would want to color it. */
  isUnwanted: boolean;
}

/** The cells of one plain color that reach the border, if there are such and they are not all. */
export function* findBackground(mosaic: Mosaic): Work<Background | undefined> {
  const { columns, rows, cells, isExact } = mosaic;
  const border = [...cells.keys()].filter((cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return x === 0 || y === 0 || x === columns - 1 || y === rows - 1;
  });
  const tolerance = isExact ? SPRITE_TOLERANCE : PHOTO_TOLERANCE;
  const shades = yield* shadesOf(mosaic);
  const matches = (plain: Shade) => (cell: number) =>
    shades[cell] !== undefined && difference(shades[cell], plain, tolerance) <= tolerance;

  let best: { plain: Shade; seeds: number[] } | undefined;
  for (let at = 0; at < border.length; at += Math.ceil(border.length / MOST_CANDIDATES)) {
    const plain = shades[border[at]!];
    const seeds = plain ? border.filter(matches(plain)) : [];
    if (plain && seeds.length > (best?.seeds.length ?? 0)) best = { plain, seeds };
    yield 1;
  }
  const share = (best?.seeds.length ?? 0) / border.length;
  if (!best || share < BORDER_SHARE.least) return undefined;

  const found = flood(mosaic, best.seeds, matches(best.plain));
  if (shades.every((shade, cell) => !shade || found.has(cell))) return undefined;
  const isWhite = best.plain.lightness >= LEAST_WHITE_LIGHTNESS && best.plain.chroma < 8;
  const isUnwanted = isExact
    ? share >= BORDER_SHARE[isWhite ? 'white' : 'anyColor']
    : isWhite && share >= BORDER_SHARE.anyColor;
  return { cells: found, isUnwanted };
}
