import { isNumber } from '../../../core/checks.js';
import { fingerprint } from '../../../core/random.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { expertCode } from './expert/load.js';
import { follow, spread, type Layout } from './layout.js';
import { buildAhead, buildMaze, layoutOf, prepareMaze, withSize, type Maze } from './maze.js';
import { checkPuzzle, extrasOf, optionsOf, type MazePuzzle } from './options.js';
import { isOutlineName } from './outlines.js';
import { loadEveryReveal } from './reveal/load.js';
import { cellsInSight } from './routes.js';
import { starsFor, starsInFog } from './stars.js';

const POINTS = { onPath: 5, besidePath: -1, astray: -2 };

export interface Walk {
  readonly maze: Maze;
  readonly layout: Layout;
  /** For each cell, the next one on a shortest way to the finish. */
  readonly ways: Int32Array;
  /** What the first entry to each cell gives. */
  readonly points: Int8Array;
  /** With loops, the steps from the start to each cell. Shortest routes share one reward for each step. */
  readonly depths: Int32Array | undefined;
  readonly rewardedDepths: Set<number>;
  /** Visited cells in the order of their first visit. */
  readonly trail: Set<number>;
  /** In fog, the cells that the player has seen, in that order. */
  readonly seen: Set<number> | undefined;
  /** In fog, how often each passage has been walked. */
  readonly passes: Map<number, number> | undefined;
  readonly fewestSteps: number;
  readonly bestScore: number;
  player: number;
  steps: number;
  /** In fog, the steps along passages that had been walked there and back already. */
  needlessSteps: number;
  score: number;
}

/** The cells of every shortest route. */
function shortestRoutes(maze: Maze, layout: Layout, path: number[]) {
  if (!layout.hasLoops) return { cells: path, depths: undefined };
  const search = (from: number) => spread(maze.cellCount, from, (cell) => layout.links(cell));
  const [{ order, steps: depths }, { steps: left }] = [search(maze.start), search(maze.finish)];
  return { cells: order.filter((cell) => depths[cell]! + left[cell]! === path.length - 1), depths };
}

function pointsFor({ points, depths, rewardedDepths }: Walk, cell: number): number {
  if (!depths || points[cell] !== POINTS.onPath) return points[cell]!;
  if (rewardedDepths.has(depths[cell]!)) return 0;
  rewardedDepths.add(depths[cell]!);
  return POINTS.onPath;
}

function countPass(walk: Walk, cell: number): void {
  const { passes, player, maze } = walk;
  if (!passes) return;
  const passage = Math.min(player, cell) * maze.cellCount + Math.max(player, cell);
  const count = (passes.get(passage) ?? 0) + 1;
  passes.set(passage, count);
  if (count > 2) walk.needlessSteps++;
}

/** Picture mazes of one size compete together, and a variant gives no picture away. */
function variantValue(name: string, value: string): string {
  if (name === 'reveal') return 'on';
  return name === 'outline' && !isOutlineName(value) ? fingerprint(value) : value;
}

/** A move is the cell to step into. */
export const rules: Rules<MazePuzzle, Walk, number> = {
  game: 'maze',

  start(puzzle) {
    const maze = buildMaze(puzzle);
    const layout = layoutOf(maze);
    const ways = layout.waysTo(maze.finish);
    const path = follow(ways, maze.start);
    const { cells, depths } = shortestRoutes(maze, layout, path);
    const points = new Int8Array(maze.cellCount).fill(POINTS.astray);
    for (const cell of cells)
      for (const beside of layout.links(cell)) points[beside] = POINTS.besidePath;
    for (const cell of cells) points[cell] = cell === maze.start ? 0 : POINTS.onPath;
    return {
      maze,
      layout,
      ways,
      points,
      depths,
      rewardedDepths: new Set(),
      trail: new Set([maze.start]),
      seen: puzzle.fog && new Set(cellsInSight(layout, maze.start)),
      passes: puzzle.fog && new Map(),
      fewestSteps: path.length - 1,
      bestScore: (path.length - 1) * POINTS.onPath,
      player: maze.start,
      steps: 0,
      needlessSteps: 0,
      score: 0,
    };
  },

  apply(walk, cell) {
    const { layout, trail, seen } = walk;
    if (!layout.links(walk.player).includes(cell)) return false;
    if (!trail.has(cell)) {
      walk.score += pointsFor(walk, cell);
      trail.add(cell);
      if (seen) for (const other of cellsInSight(layout, cell)) seen.add(other);
    }
    countPass(walk, cell);
    walk.player = cell;
    walk.steps++;
    return true;
  },

  showsHelp: ({ hint, path }) => hint === true || path === true,
  showsSolution: ({ path }) => path === true,
  outcome: ({ player, maze }) => (player === maze.finish ? 'solved' : undefined),
  score: (walk) => walk.score,
  bestScore: (walk) => walk.bestScore,
  // A good score counts in fog too, so that no saved run loses a star.
  stars: ({ score, bestScore, passes, needlessSteps, steps }) =>
    Math.max(starsFor(score, bestScore), passes ? starsInFog(needlessSteps, steps) : 1),
  recordsStars: ({ fog }) => fog === true,
  variant(puzzle) {
    const { shape, columns, rows, rings } = withSize(puzzle);
    const extras = Object.entries(extrasOf(puzzle)).map(
      ([name, value]) => `${name}=${variantValue(name, value)}`,
    );
    return [shape, rings ?? `${columns}x${rows}`, ...extras].join('/');
  },
  options: optionsOf,

  buildAhead,
  prepare(value) {
    try {
      return prepareMaze(checkPuzzle(value as MazePuzzle));
    } catch {
      // Restoring refuses this save as damaged.
      return undefined;
    }
  },
  prepareAll: () => Promise.all([loadEveryReveal(), expertCode.load()]),

  readPuzzle(value) {
    // A default in place of a lost value would open another maze than the one that was saved.
    for (const name of ['shape', 'algorithm', 'seed']) {
      if (typeof value[name] !== 'string') throw saveError('damaged-save');
    }
    return checkPuzzle(value);
  },

  isMove: isNumber,

  packing: {
    fields: [
      'shape',
      'algorithm',
      'seed',
      'columns',
      'rows',
      'difficulty',
      'rings',
      'loops',
      'bridges',
      'outline',
      'fog',
      'reveal',
    ],
    tickMs: 100,
  },
};
