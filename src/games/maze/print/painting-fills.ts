import { runsOf } from '../../../pictures/model/cells.js';
import { luminanceOf } from '../../../pictures/model/colors.js';
import type { Painting } from '../rules/layout.js';

/** A lighter color hardly shows on white paper. */
const PALE_LUMINANCE = 0.92;

/** A filled path for each color of a picture. The pale ones are kept apart, to go under the route's line. */
export function paintingFills({ colors }: Painting, columns: number) {
  const paths = new Map<string, string>();
  for (let first = 0; first < colors.length; first += columns) {
    for (const [color, from, length] of runsOf(first, first + columns, (cell) => colors[cell])) {
      const run = `M${from - first} ${first / columns}h${length}v1h-${length}Z`;
      if (color) paths.set(color, (paths.get(color) ?? '') + run);
    }
  }
  const fills = Array.from(paths, ([color, path]) => ({ color, path }));
  const isPale = ({ color }: { color: string }) => luminanceOf(color) > PALE_LUMINANCE;
  return { pale: fills.filter(isPale), strong: fills.filter((fill) => !isPale(fill)) };
}
