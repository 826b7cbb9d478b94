import type { Size } from '../../../../core/geometry.js';
import type { Work } from '../../../../core/work.js';
import { cellsBeside } from '../../../model/cells.js';
import { planeOf, type Channels, type Plane } from '../../planes.js';

/** Light is carried across small steps first, so that the two sides of a shadow meet at its edge. */
const STEPS = [4, 12, 255];

/** Replaces the colors of the wanted blocks with the light of the `isKnown` ones around them. */
export function* carryLight(
  colors: Channels,
  isKnown: Plane,
  isWanted: Plane,
  size: Size,
): Work<void> {
  const grid = { columns: size.width, rows: size.height };
  const [reds, greens, blues] = colors;
  // A crayon leaves some channel much as it was, and a shadow none.
  const levels = planeOf(size, (block) => Math.max(reds[block]!, greens[block]!, blues[block]!));
  const neighborsOf = (block: number) => cellsBeside(grid, block);
  const isLit = isKnown.slice();
  let unlit = [...isLit.keys()].filter((block) => isWanted[block] && !isLit[block]);
  for (const step of STEPS) {
    const isNear = (block: number, other: number) =>
      Math.abs(levels[block]! - levels[other]!) <= step;
    const sourcesOf = (block: number) =>
      neighborsOf(block).filter((other) => isLit[other] && isNear(block, other));
    const waiting = new Set(unlit.filter((block) => sourcesOf(block).length > 0));
    for (const block of waiting) {
      if (block % 256 === 0) yield 1;
      const sources = sourcesOf(block);
      for (const plane of colors)
        plane[block] = Math.round(
          sources.reduce((sum, other) => sum + plane[other]!, 0) / sources.length,
        );
      isLit[block] = 1;
      for (const other of neighborsOf(block))
        if (isWanted[other] && !isLit[other] && isNear(block, other)) waiting.add(other);
    }
    unlit = unlit.filter((block) => !isLit[block]);
  }
}
