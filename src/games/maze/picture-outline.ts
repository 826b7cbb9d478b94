import { clamp } from '../../core/checks.js';
import { without, type Options } from '../../core/options.js';
import { trim } from '../../pictures/model/cells.js';
import type { Picture } from '../../pictures/model/picture.js';

/** Enough cells for a silhouette to be known by. */
const OUTLINE_CELLS = 600;

/** A new maze like the present one, in the shape of a picture. */
export function withOutline(options: Options, picture: Picture): Record<string, unknown> {
  const outline = trim(picture);
  const scale = Math.sqrt(OUTLINE_CELLS / outline.cells.length);
  const size = [outline.columns, outline.rows]
    .map((side) => clamp(Math.round(side * scale), 2, 200))
    .join('x');
  return { ...without(options, 'seed'), shape: 'square', size, outline };
}
