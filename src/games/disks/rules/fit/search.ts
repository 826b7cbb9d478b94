// Solves a puzzle as a thoughtful player does. Seeds depend on this file, so it must never change.
import type { Circle } from '../disks.js';
import { cornersFor, distinct, fill, spaceAmong, type Space } from './corners.js';
import { isSamePlace } from './gaps.js';

/** Of the places that are open at each step, only the snuggest few are tried. */
const CHOICES = 3;

export interface Way {
  /** In the order in which they go in, each into a corner. */
  disks: Circle[];
  /** How many disks were put down and taken back before it was found. */
  mistakes: number;
}

/**
 * Fits disks of these `radii` among those `lying`. It fills the snuggest nook with whichever disk suits it,
 * and backs up when a disk has no room left. It gives up after `mostMistakes`.
 */
export function search(
  lying: readonly Circle[],
  radii: number[],
  mostMistakes: number,
): Way | undefined {
  let mistakes = 0;

  function finish(space: Space, left: number[], ruledOut: Circle[]): Circle[] | undefined {
    if (left.length === 0) return [];
    const cornersBySize = [...new Set(left)].map((radius) => cornersFor(space, radius));
    if (cornersBySize.some((corners) => corners.length === 0)) return undefined;
    const choices = distinct(cornersBySize.flat())
      .filter((corner) => !ruledOut.some((other) => isSamePlace(other, corner)))
      .slice(0, CHOICES);
    for (const [index, disk] of choices.entries()) {
      const rest = left.filter((_, at) => at !== left.indexOf(disk.radius));
      const others = finish(fill(space, disk, rest), rest, [
        ...ruledOut,
        ...choices.slice(0, index),
      ]);
      if (others) return [{ x: disk.x, y: disk.y, radius: disk.radius }, ...others];
      if (++mistakes > mostMistakes) return undefined;
    }
    return undefined;
  }

  const disks = finish(spaceAmong(lying, radii), radii, []);
  return disks && { disks, mistakes };
}
