// An area that is too narrow for the grid would be all outline, and many of them would be a black patch.
import type { Work } from '../../../core/work.js';
import { OUTSIDE, widthOf, type Area } from './areas.js';

/**
 * Widths in cells. An area under `narrow` joins a neighbor that is under `slim`, as dense stripes do.
 * An island under `slim` becomes a spot of color with no outline, if the area round it is under `crowded`.
 */
const WIDTH = { narrow: 2, slim: 3.2, crowded: 3.5 };

/** The areas as a grid can show them. */
export interface Joining {
  areas: Area[];
  /** For each area, the one that it is now part of, which may be itself. */
  joined: number[];
  /** For each area without an outline, the one that it lies in. */
  spots: Map<number, number>;
}

function absorb(areas: Area[], host: number, guest: number): void {
  const { size, borders } = areas[guest]!;
  areas[host]!.size += size;
  for (const [other, length] of borders) {
    areas[other]!.borders.delete(guest);
    if (other === host) continue;
    const joint = length + (areas[host]!.borders.get(other) ?? 0);
    areas[host]!.borders.set(other, joint);
    areas[other]!.borders.set(host, joint);
  }
}

export function* joinNarrowAreas(given: Area[], cellPx: number): Work<Joining> {
  const areas = given.map((area) => ({ ...area, borders: new Map(area.borders) }));
  const widths = given.map(widthOf);
  const joined = [...areas.keys()];
  const spots = new Map<number, number>();
  // Alike areas are measured by their model, so that they all fare the same.
  const cellsWide = (area: number) =>
    area === OUTSIDE
      ? Infinity
      : (widthOf(areas[area]!) / cellPx) * (widths[areas[area]!.model]! / widths[area]!);

  const narrowestFirst = joined.slice(1).sort((a, b) => widths[a]! - widths[b]!);
  for (const area of narrowestFirst) {
    const [host = OUTSIDE, ...others] = areas[area]!.borders.keys();
    const isSlimIsland = others.length === 0 && cellsWide(area) < WIDTH.slim;
    if (isSlimIsland && cellsWide(host) < WIDTH.crowded) spots.set(area, host);
    yield 0;
  }
  // Without its outline, a spot no longer narrows the area that it lies in.
  for (const [spot, host] of spots) absorb(areas, host, spot);

  for (const area of narrowestFirst) {
    if (spots.has(area) || cellsWide(area) >= WIDTH.narrow) continue;
    const longestFirst = [...areas[area]!.borders].sort((a, b) => b[1] - a[1]);
    const [host] = longestFirst.find(([other]) => cellsWide(other) < WIDTH.slim) ?? [];
    if (host === undefined) continue;
    absorb(areas, host, area);
    joined[area] = host;
    yield 0;
  }
  const wholeOf = (area: number): number => (joined[area] === area ? area : wholeOf(joined[area]!));
  for (const [spot, host] of spots) spots.set(spot, wholeOf(host));
  return { areas, joined: joined.map(wholeOf), spots };
}
