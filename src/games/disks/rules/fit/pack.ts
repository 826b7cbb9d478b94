// Builds a puzzle from its solution: a heap of disks, and then stones that hug it. Seeds depend on
// this file, so it must never change.
import type { Random } from '../../../../core/random.js';
import { BOARD, type Circle } from '../disks.js';
import { cornersFor, fill, spaceAmong, type Corner } from './corners.js';
import { apart, gap, ROUNDING } from './gaps.js';
import { leastBy } from './least-by.js';

export interface FitLayout {
  stones: Circle[];
  /** One way to fit the disks, the largest first. */
  solution: Circle[];
}

export interface Materials {
  radii: readonly number[];
  stoneRadii: readonly number[];
  /** The least room between any two rims. */
  slack: number;
}

/** How far the heap's middle may lie from the board's. Any two disks fit side by side from there. */
const DRIFT = { x: 45, y: 30 };
/** A disk's place costs its looseness up to `mostLoose`, some `chance`, and its way to the middle. */
const DISK_COST = { mostLoose: 20, chance: 12, aUnitOut: 0.25 };
/** A stone's place costs its looseness, less a bonus for its size and for each disk that it hugs. */
const STONE_COST = { mostLoose: 12, aUnitOfRadius: -0.2, aHug: -4 };
const HUG_GAP = 4;

/** Nothing if a disk finds no room. */
function heapOf({ radii, slack }: Materials, random: Random): Circle[] | undefined {
  const within = (most: number) => random(2 * most + 1) - most;
  const middle = { x: BOARD.width / 2 + within(DRIFT.x), y: BOARD.height / 2 + within(DRIFT.y) };
  const waiting = [...radii];
  const take = () => waiting.splice(random(waiting.length), 1)[0]!;

  // A corner takes two things, so the second disk is simply laid beside the first.
  const first = { ...middle, radius: take() };
  const radius = take();
  const reach = first.radius + radius + slack + ROUNDING;
  const down = within(Math.min(Math.floor(reach), BOARD.height / 2 - DRIFT.y - radius - slack));
  const across = Math.round(Math.sqrt(reach * reach - down * down)) * (2 * random(2) - 1);
  const second = { x: first.x + across, y: first.y + down, radius };

  const costOf = (corner: Corner) =>
    Math.min(corner.looseness, DISK_COST.mostLoose) +
    random(DISK_COST.chance) +
    DISK_COST.aUnitOut * apart(corner, middle);
  let space = spaceAmong([first, second], radii, slack);
  while (waiting.length > 0) {
    const disk = leastBy(cornersFor(space, take()), costOf);
    if (!disk) return undefined;
    space = fill(space, disk, [...waiting]);
  }
  return [...space.lying];
}

/** Fills the rest of the board. Stones that hug a disk make the snug nooks that are a player's clues. */
function stonesAround(disks: readonly Circle[], { stoneRadii, slack }: Materials): Circle[] {
  const costOf = (corner: Corner) => {
    let cost = Math.min(corner.looseness, STONE_COST.mostLoose);
    for (const disk of disks) if (gap(corner, disk) < HUG_GAP) cost += STONE_COST.aHug;
    return cost + STONE_COST.aUnitOfRadius * corner.radius;
  };
  let space = spaceAmong(disks, stoneRadii, slack);
  while (space.corners.length > 0) {
    const { corners } = space;
    const stillFitting = space.radii.filter((size) =>
      corners.some(({ radius }) => radius === size),
    );
    space = fill(space, leastBy(corners, costOf)!, stillFitting);
  }
  return space.lying.slice(disks.length);
}

export function pack(materials: Materials, random: Random): FitLayout | undefined {
  const disks = heapOf(materials, random);
  if (!disks) return undefined;
  const stones = stonesAround(disks, materials);
  return { stones, solution: disks.sort((a, b) => b.radius - a.radius) };
}
