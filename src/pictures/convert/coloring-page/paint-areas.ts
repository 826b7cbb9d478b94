// Gives each area a color: the same as areas that are like it, and another than its neighbors.
import type { Work } from '../../../core/work.js';
import { difference, type Shade } from '../shade.js';
import { largestFirst } from './areas.js';
import type { Joining } from './join-areas.js';

/** What speaks against a color. The cheapest is taken. */
const COST = {
  sameAsNeighbor: 1000,
  nearNeighbor: 12,
  paleSpot: 10,
  deepArea: 2,
  eachUse: 3,
  laterInScheme: 0.5,
};
/** Neighbors that differ by this ΔE00 are well apart. */
const CLEAR_GAP = 35;
/** A deep color stands out without an outline, but lines are hard to see on it. */
const MOST_DEEP_LIGHTNESS = 68;

const cheapest = (costs: number[]) => costs.indexOf(Math.min(...costs));

/** For each of the `shown` areas, one of `fills`. The largest choose first. */
export function* paintAreas(
  { areas, spots }: Joining,
  shown: Set<number>,
  fills: Shade[],
): Work<Map<number, Shade>> {
  if (fills.length === 0) return new Map();
  const nearness = fills.map((fill) =>
    fills.map((other) => Math.max(0, 1 - difference(fill, other) / CLEAR_GAP)),
  );
  const painted = new Map<number, number>();
  const uses = fills.map(() => 0);

  function costOf(area: number, color: number): number {
    const neighbors = spots.has(area) ? [spots.get(area)!] : [...areas[area]!.borders.keys()];
    const near = neighbors.flatMap((other) => painted.get(other) ?? []);
    const isDeep = fills[color]!.lightness <= MOST_DEEP_LIGHTNESS;
    return (
      COST.sameAsNeighbor * near.filter((other) => other === color).length +
      COST.nearNeighbor * Math.max(0, ...near.map((other) => nearness[color]![other]!)) +
      (spots.has(area) ? COST.paleSpot * Number(!isDeep) : COST.deepArea * Number(isDeep)) +
      COST.eachUse * Math.sqrt(uses[color]!) +
      COST.laterInScheme * color
    );
  }

  const kinds = new Map<number, number[]>();
  for (const area of largestFirst(areas).filter((each) => shown.has(each))) {
    const { model } = areas[area]!;
    if (!kinds.has(model)) kinds.set(model, []);
    kinds.get(model)!.push(area);
  }
  for (const left of kinds.values()) {
    // Alike areas that touch cannot share a color, so those that are left over choose again.
    while (left.length > 0) {
      const color = cheapest(
        fills.map((_, each) => left.reduce((sum, area) => sum + costOf(area, each), 0)),
      );
      const count = left.length;
      for (const area of left.splice(0)) {
        if (costOf(area, color) < COST.sameAsNeighbor) painted.set(area, color);
        else left.push(area);
      }
      // With too few colors, neighbors have to share one.
      if (left.length === count) for (const area of left.splice(0)) painted.set(area, color);
      uses[color]!++;
      yield painted.size / shown.size;
    }
  }
  return new Map([...painted].map(([area, color]) => [area, fills[color]!]));
}
