import { mapInSteps, stage, type Work } from '../../core/work.js';
import { borderOf, findOutside, isSilhouette } from '../model/enclosure.js';
import type { Mosaic } from './raster.js';
import { difference, shadesOf, type Shade } from './shade.js';
import { isWhite } from './white.js';

/** Cells of a photo within this ΔE00 of the background are noise on it. */
const PHOTO_TOLERANCE = 4;
const SPRITE_TOLERANCE = 1.5;
/** The share of the border that a background must have, and that makes it plainly unwanted. */
const BORDER_SHARE = { least: 0.35, white: 0.6, anyColor: 0.97 };
/** In a photo, a dimmer white than this is a sky or a wall, and belongs to the picture. */
const LEAST_BACKDROP_LIGHTNESS = 93;
const MOST_CANDIDATES = 64;

export interface Background {
  cells: Set<number>;
  /** Where it shows through a silhouette of one color. */
  holes: number[];
  /** Nobody would want to color it. */
  isUnwanted: boolean;
}

/** The cells of one plain color that reach the border, if there are such and they are not all. */
export function* findBackground(mosaic: Mosaic): Work<Background | undefined> {
  const { cells, isExact } = mosaic;
  const border = borderOf(mosaic);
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

  const isLikeIt = matches(best.plain);
  const isPlain = yield* stage(
    1,
    1,
    mapInSteps(cells, (_, cell) => isLikeIt(cell)),
  );
  const found = yield* stage(1, 1, findOutside(mosaic, isPlain));
  if (shades.every((shade, cell) => !shade || found.has(cell))) return undefined;
  const isBackdrop = isWhite(best.plain) && best.plain.lightness >= LEAST_BACKDROP_LIGHTNESS;
  const isUnwanted = isExact
    ? share >= BORDER_SHARE[isWhite(best.plain) ? 'white' : 'anyColor']
    : isBackdrop && share >= BORDER_SHARE.anyColor;
  const isOneColor = new Set(cells.filter((_, cell) => !isPlain[cell])).size === 1;
  const hasHoles = isOneColor && isSilhouette(mosaic, isPlain);
  const holes = hasHoles
    ? [...cells.keys()].filter((cell) => isPlain[cell] && !found.has(cell))
    : [];
  return { cells: found, holes, isUnwanted };
}
