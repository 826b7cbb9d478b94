import { isNumber } from '../../../core/checks.js';
import type { Rules } from '../../../core/rules.js';
import { saveError } from '../../../core/saved-game.js';
import { follow, type Layout } from './layout.js';
import { buildMaze, checkPlan, layoutOf, type Maze, type MazePlan } from './maze.js';
import { optionsOf, PLAY_LIMITS } from './options.js';

const POINTS = { onPath: 5, besidePath: -1, astray: -2 };

export interface Walk {
  readonly maze: Maze;
  readonly layout: Layout;
  /** For each cell, the next one on its way to the finish. */
  readonly ways: Int32Array;
  /** What entering each cell gives: 0 once it has been visited. */
  readonly points: Int8Array;
  /** Visited cells in the order of their first visit. */
  readonly trail: number[];
  readonly fewestSteps: number;
  readonly bestScore: number;
  player: number;
  steps: number;
  score: number;
}

/** A move is the cell to step into. */
export const rules: Rules<MazePlan, Walk, number> = {
  game: 'maze',

  start(plan) {
    const maze = buildMaze(plan);
    const layout = layoutOf(maze);
    const ways = layout.waysTo(maze.finish);
    const path = follow(ways, maze.start);
    const points = new Int8Array(maze.cellCount).fill(POINTS.astray);
    for (const cell of path)
      for (const beside of layout.links(cell)) points[beside] = POINTS.besidePath;
    for (const cell of path) points[cell] = cell === maze.start ? 0 : POINTS.onPath;
    const fewestSteps = path.length - 1;
    const bestScore = fewestSteps * POINTS.onPath;
    const player = maze.start;
    return {
      maze,
      layout,
      ways,
      points,
      trail: [player],
      fewestSteps,
      bestScore,
      player,
      steps: 0,
      score: 0,
    };
  },

  apply(walk, cell) {
    if (!walk.layout.links(walk.player).includes(cell)) return false;
    if (!hasVisited(walk, cell)) walk.trail.push(cell);
    walk.score += walk.points[cell]!;
    walk.points[cell] = 0;
    walk.player = cell;
    walk.steps++;
    return true;
  },

  showsHelp: ({ hint, path }) => hint === true || path === true,
  helpReveals: true,
  outcome: ({ player, maze }) => (player === maze.finish ? 'solved' : undefined),
  score: (walk) => walk.score,
  bestScore: (walk) => walk.bestScore,
  stars({ score, bestScore }) {
    if (score === bestScore) return 3;
    return 4 * score >= 3 * bestScore ? 2 : 1;
  },
  variant: ({ shape, columns, rows, rings }) => `${shape}/${rings ?? `${columns}x${rows}`}`,
  options: optionsOf,

  readPuzzle(value) {
    // A default in place of a lost value would open another maze than the one that was saved.
    for (const name of ['shape', 'algorithm', 'seed']) {
      if (typeof value[name] !== 'string') throw saveError('damaged-save');
    }
    return checkPlan(value, PLAY_LIMITS);
  },

  isMove: isNumber,
};

export function hasVisited(walk: Walk, cell: number): boolean {
  return walk.points[cell] === 0;
}
