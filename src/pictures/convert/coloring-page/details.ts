// Eyes, teeth and other details are easiest to read when they all have one pale color.
import { OUTSIDE, roundnessOf } from './areas.js';
import type { Joining } from './join-areas.js';
import type { Tracing } from './lay-grid.js';

/** An area within a figure is a detail up to this many cells, and this share of all areas. */
const TINY = { cells: 14, share: 0.01 };
/** An eye or a muzzle is small and round, and has ink in it. */
const EYE = { mostShare: 0.1, leastRoundness: 0.6, leastInk: 0.07 };

export function findDetails(
  { pens, areas: cells }: Tracing,
  { areas, spots }: Joining,
): Set<number> {
  const counts = areas.map(() => ({ all: 0, inked: 0 }));
  cells.forEach((area, cell) => {
    counts[area]!.all++;
    if (pens[cell]) counts[area]!.inked++;
  });
  const total = cells.length - counts[OUTSIDE]!.all;
  const shown = [...new Set(cells)].filter((area) => area !== OUTSIDE && !spots.has(area));
  const isTiny = (area: number) => counts[area]!.all <= Math.min(TINY.cells, TINY.share * total);
  const isEye = (index: number) => {
    const [area, { all, inked }] = [areas[index]!, counts[index]!];
    const isRound = roundnessOf(area) >= EYE.leastRoundness;
    const strokeCells = Math.ceil(area.strokeLength * Math.sqrt(all / area.size));
    return isRound && all <= EYE.mostShare * total && inked + strokeCells >= EYE.leastInk * all;
  };
  // Alike areas are judged together, so that two eyes get the same color.
  const eyes = new Set(shown.filter(isEye).map((area) => areas[area]!.model));
  return new Set(
    shown.filter((area) => {
      const { model, borders } = areas[area]!;
      return eyes.has(model) || (isTiny(area) && isTiny(model) && !borders.has(OUTSIDE));
    }),
  );
}
