// Makes a maze as hard as is asked: a route of the right length first, and then the wrong turns.
import { shuffled } from '../../../core/random.js';
import { clamp } from '../../../core/checks.js';
import type { Builder, Permit } from './builder.js';
import type { Difficulty } from './choices.js';
import { exactCenter, NO_CELL } from './grids/grid.js';
import { follow, spread, type Layout } from './layout.js';

interface Level {
  /** The route's length, in units that grow a little faster than the maze's side. */
  length: number;
  /** The least that it is longer than the shortest there could be. */
  detour: number;
  /** The share of the maze that the walker should see. */
  share: number;
  /** One in this many chances to tempt the walker is taken, or none. */
  temptsEvery: number;
}

/** Expert mazes have a builder of their own. */
export type LevelName = Exclude<Difficulty, 'expert'>;

const LEVELS: Record<LevelName, Level> = {
  easy: { length: 0, detour: 1, share: 0, temptsEvery: 0 },
  medium: { length: 1.6, detour: 1.25, share: 0.55, temptsEvery: 2 },
  hard: { length: 2.75, detour: 1.7, share: 1, temptsEvery: 1 },
};
/** A wrong turn is led this many cells deep, and the next begins at least this far along the route. */
const DECOY = { depth: 8, gap: 1 };
const ROUTES = { cellsToSearch: 24_000, least: 3, most: 40 };

/** For each cell, a number that grows with its distance from the finish as the crow flies. */
export function remoteness({ grid }: Layout, finish: number): Float64Array {
  const goal = exactCenter(grid, finish);
  return new Float64Array(grid.cellCount).map((_, cell) => {
    const { x, y } = exactCenter(grid, cell);
    return (x - goal.x) * (x - goal.x) + (y - goal.y) * (y - goal.y);
  });
}

/** For each cell, those that a passage could lead to. */
export const neighborsIn = (layout: Layout): number[][] =>
  Array.from(layout.passages, (_, cell) =>
    layout
      .sides(cell)
      .map((side) => layout.beyond(cell, side))
      .filter((other) => other !== NO_CELL),
  );

/** How many cells a walker sees who always takes the new passage nearest to the finish, and backs out of dead ends. */
export function cellsSeen(layout: Layout, start: number, finish: number): number {
  const far = remoteness(layout, finish);
  const seen = new Set<number>();
  const waiting = [start];
  while (!seen.has(finish)) {
    const cell = waiting.pop()!;
    seen.add(cell);
    waiting.push(
      ...layout
        .links(cell)
        .filter((other) => !seen.has(other))
        .sort((a, b) => far[b]! - far[a]!),
    );
  }
  return seen.size;
}

/** A walk that never crosses itself and backs out when it is stuck. Now and then it goes on from elsewhere. */
function wander({ area, random }: Builder, neighbors: number[][], jumpsEvery: number): number[] {
  const from = new Int32Array(neighbors.length).fill(-2);
  const waiting = [area.start];
  from[area.start] = NO_CELL;
  while (from[area.finish] === -2) {
    if (random(jumpsEvery) === 0) {
      const pick = random(waiting.length);
      [waiting[pick], waiting[waiting.length - 1]] = [waiting.at(-1)!, waiting[pick]!];
    }
    const cell = waiting.at(-1)!;
    const free = neighbors[cell]!.filter((other) => from[other] === -2);
    if (free.length === 0) waiting.pop();
    else from[waiting[waiting.push(free[random(free.length)]!) - 1]!] = cell;
  }
  return follow(from, area.finish).reverse();
}

export function wantedLength(
  { cells, area }: Builder,
  neighbors: number[][],
  level: Pick<Level, 'length' | 'detour'>,
): number {
  const shortest = spread(neighbors.length, area.start, (cell) => neighbors[cell]!).steps[
    area.finish
  ]!;
  // Square roots are exact in every engine, where powers are not.
  const side = Math.sqrt(cells.length);
  return Math.max(level.detour * shortest, level.length * side * Math.sqrt(Math.sqrt(side)));
}

function chooseRoute(builder: Builder, neighbors: number[][], level: Level): number[] {
  const { cells, random } = builder;
  const wanted = wantedLength(builder, neighbors, level);
  const count = clamp(Math.floor(ROUTES.cellsToSearch / cells.length), ROUTES.least, ROUTES.most);
  const routes = Array.from({ length: count }, () =>
    wander(
      builder,
      neighbors,
      level.length === 0 ? 1 : 1 + random(Math.ceil((cells.length * level.length ** 2) / 8)),
    ),
  );
  return routes.reduce((a, b) =>
    Math.abs(b.length - wanted) < Math.abs(a.length - wanted) ? b : a,
  );
}

/** Opens the route and its decoys, and gives the rule by which other passages may join the route. */
export function layRoute(builder: Builder, difficulty: LevelName): Permit {
  const { layout, area, random } = builder;
  const level = LEVELS[difficulty];
  const far = remoteness(layout, area.finish);
  const neighbors = neighborsIn(layout);

  const route = chooseRoute(builder, neighbors, level);
  const nextOf = new Map(route.map((cell, index) => [cell, route[index + 1]]));
  route.slice(1).forEach((cell, index) => builder.linkTo(route[index]!, cell));
  builder.openCrossings();
  const tempts = (cell: number, other: number) =>
    far[other]! < (far[nextOf.get(cell) ?? NO_CELL] ?? 0);

  /** The first cells of a wrong turn, if it has room to run deep. */
  const decoyFrom = (first: number) => {
    const decoy = [first];
    const isFree = (cell: number) => layout.passages[cell] === 0 && !decoy.includes(cell);
    const roomAt = (cell: number) => Math.min(2, neighbors[cell]!.filter(isFree).length);
    while (decoy.length < DECOY.depth) {
      const free = shuffled(neighbors[decoy.at(-1)!]!.filter(isFree), random);
      if (free.length === 0) break;
      decoy.push(free.reduce((a, b) => (roomAt(b) > roomAt(a) ? b : a)));
    }
    return 2 * decoy.length > DECOY.depth ? decoy : undefined;
  };
  const isDecoyNear = new Set<number>();
  /** The first round tempts the walker. The second fills the gaps, also for whoever begins at the finish. */
  for (const wantsTempting of level.temptsEvery ? [true, false] : []) {
    for (const [index, cell] of route.entries()) {
      if (isDecoyNear.has(index) || cell === area.finish || random(level.temptsEvery) > 0) continue;
      const first = neighbors[cell]!.find(
        (other) => layout.passages[other] === 0 && tempts(cell, other) === wantsTempting,
      );
      const decoy = first === undefined ? undefined : decoyFrom(first);
      if (!decoy) continue;
      decoy.forEach((each, at) => builder.linkTo(decoy[at - 1] ?? cell, each));
      const reach = wantsTempting ? DECOY.gap : 2 * DECOY.gap;
      for (let near = index - reach; near <= index + reach; near++) isDecoyNear.add(near);
    }
  }

  return (cell, other) => {
    const [on, off] = nextOf.has(cell) ? [cell, other] : [other, cell];
    // In an easy maze, every wrong turn plainly leads away from the finish.
    return !nextOf.has(on) || (level.temptsEvery === 0 && far[off]! > far[nextOf.get(on) ?? on]!);
  };
}

/** How far a finished maze is from its level, also for a walker who begins at the finish. */
export function misfit({ layout, area, cells }: Builder, difficulty: LevelName): number {
  const offBy = (from: number, to: number) =>
    Math.abs(cellsSeen(layout, from, to) / cells.length - LEVELS[difficulty].share);
  return offBy(area.start, area.finish) + offBy(area.finish, area.start) / 2;
}
