import type { Context } from '../../canvas/shapes.js';
import type { SavedView } from '../../core/saved-game.js';
import { snapshot } from '../../pictures/components/grid/bitmap.js';
import type { Painting } from './rules/painting.js';

/** Draws a game under way in a square of `side` pixels, for lists of games. */
export function drawThumbnail(
  context: Context,
  side: number,
  { puzzle: { picture }, filled }: Painting,
  view: SavedView,
): void {
  const scale = (0.88 * side) / Math.max(picture.columns, picture.rows);
  const [width, height] = [picture.columns * scale, picture.rows * scale];
  context.imageSmoothingEnabled = scale < 1;
  const image = snapshot(
    picture,
    view.isFinished ? picture.cells : filled,
    view.isMystery === true,
  );
  context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
}
