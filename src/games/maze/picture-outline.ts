import { clamp } from '../../core/checks.js';
import { without, type Options } from '../../core/options.js';
import { runAtOnce } from '../../core/work.js';
import { shadeOf } from '../../pictures/convert/shade.js';
import { isWhite } from '../../pictures/convert/white.js';
import { trim } from '../../pictures/model/cells.js';
import { rgbOf } from '../../pictures/model/colors.js';
import { findOutside, isSilhouette } from '../../pictures/model/enclosure.js';
import { BLANK, countByColor, type Picture } from '../../pictures/model/picture.js';

/** Enough cells for a silhouette to be known by. */
const OUTLINE_CELLS = 600;

/** In a picture of one color and white, the white is paper. Among more colors it is one of them. */
function paperColorOf(picture: Picture): number {
  const used = countByColor(picture).flatMap((count, color) => (count > 0 ? [color] : []));
  const whites = used.filter((color) => isWhite(shadeOf(rgbOf(picture.palette[color]!.color))));
  return used.length === 2 && whites.length === 1 ? whites[0]! : BLANK;
}

/** A silhouette with its holes, or a line drawing with all that it encloses. */
function shapeOf(picture: Picture): Picture {
  const paper = paperColorOf(picture);
  const isOpen = Array.from(picture.cells, (color) => color === BLANK || color === paper);
  const outside = runAtOnce(findOutside(picture, isOpen));
  const keepsHoles = isSilhouette(picture, isOpen);
  const cells = isOpen.map((open, cell) => ((keepsHoles ? open : outside.has(cell)) ? BLANK : 0));
  return { ...picture, cells };
}

/** A new maze like the present one, in the shape of a picture. */
export function withOutline(options: Options, picture: Picture): Record<string, unknown> {
  const outline = trim(shapeOf(picture));
  const scale = Math.sqrt(OUTLINE_CELLS / outline.cells.length);
  const size = [outline.columns, outline.rows]
    .map((side) => clamp(Math.round(side * scale), 2, 200))
    .join('x');
  return { ...without(options, 'seed'), shape: 'square', size, outline };
}
