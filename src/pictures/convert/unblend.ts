import { mapInSteps, type Work } from '../../core/work.js';
import type { CellShades, Shade } from './shade.js';

/** A cell is a blend of two others if going through its color lengthens the way between theirs by less than this share. */
const MOST_DETOUR = 0.08;

const gapOf = ({ rgb: one }: Shade, { rgb: other }: Shade) =>
  Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);

/**
 * Gives a cell that lies on an edge the shade of the nearer side. Its blend of the two would take a
 * third crayon, as the pink between red and white takes orange.
 */
export function unblend(shades: CellShades, columns: number): Work<CellShades> {
  return mapInSteps(shades, (shade, cell) => {
    const isInner = cell % columns > 0 && (cell + 1) % columns > 0;
    let best = { shade, contrast: 0 };
    for (const step of isInner ? [1, columns, columns - 1, columns + 1] : [columns]) {
      const [before, after] = [shades[cell - step], shades[cell + step]];
      if (!shade || !before || !after) continue;
      const [toBefore, toAfter] = [gapOf(shade, before), gapOf(shade, after)];
      const contrast = gapOf(before, after);
      if (contrast > best.contrast && toBefore + toAfter <= (1 + MOST_DETOUR) * contrast)
        best = { shade: toBefore <= toAfter ? before : after, contrast };
    }
    return best.shade;
  });
}
