// The move that a hint makes. A save holds the move itself, so this may change.
import { overlaps, type Circle } from '../disks.js';
import { apart } from './gaps.js';
import { search } from './search.js';
import { MOST_NUDGE, type FitDisk, type FitMove, type FitTable } from './table.js';

const MOST_MISTAKES = 150;

/** The next disk of a way to finish, if the hints after it would find their way too. */
function nextOfWay(lying: Circle[], radii: number[]): Circle | undefined {
  const next = search(lying, radii, MOST_MISTAKES)?.disks[0];
  if (!next) return undefined;
  const rest = radii.filter((_, index) => index !== radii.indexOf(next.radius));
  return rest.length === 0 || nextOfWay([...lying, next], rest) ? next : undefined;
}

/** Goes on from the player's own disks, and moves none of them. */
function hintOwnWay({ stones, disks, tray }: FitTable): FitMove | undefined {
  const radii = tray.map(({ radius }) => radius);
  const next = nextOfWay([...stones, ...disks], radii);
  if (!next) return undefined;
  return { place: [[tray[radii.indexOf(next.radius)]!.slot, next.x, next.y]], hint: true };
}

/**
 * Places one more disk of a solution. That is the player's own if it can be finished. Otherwise it
 * is the puzzle's: the disks that are right are straightened, and those in the way go back.
 */
export function hint(table: FitTable): FitMove {
  const { solution, disks, tray } = table;
  const homeOf = (disk: FitDisk) =>
    solution.find((spot) => spot.radius === disk.radius && apart(spot, disk) <= MOST_NUDGE);
  const strays = disks.filter((disk) => !homeOf(disk));
  const ownWay = strays.length > 0 && hintOwnWay(table);
  if (ownWay) return ownWay;

  const right = disks.filter(homeOf).map((disk) => ({ ...disk, ...homeOf(disk) }));
  const spot = solution.find((spot) => !disks.some((disk) => homeOf(disk) === spot))!;
  const piece = [...strays, ...tray].find(({ radius }) => radius === spot.radius)!;
  const placed = [{ ...piece, ...spot }, ...right];
  const inTheWay = strays.filter(
    (stray) => stray !== piece && placed.some((disk) => overlaps(stray, disk)),
  );
  return {
    place: placed.map(({ slot, x, y }) => [slot, x, y]),
    lift: inTheWay.map(({ slot }) => slot),
    hint: true,
  };
}
