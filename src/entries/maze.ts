import { randomSeed } from '../core/ids.js';
import { parseSeed } from '../core/options.js';
import {
  buildMaze,
  checkPlan,
  GENERATION_LIMITS,
  type Maze,
  type MazeOptions,
} from '../games/maze/rules/maze.js';

/** Makes a perfect maze of 2 to 1000 cells a side, or 2 to 500 rings. A seed repeats it. */
export function generateMaze(options: MazeOptions): Maze {
  // Callers in plain JavaScript may pass nothing, and deserve the message about sizes.
  const seed = parseSeed(String(options?.seed ?? randomSeed()));
  return buildMaze(checkPlan({ ...options, seed }, GENERATION_LIMITS));
}

export { mazeToSvg } from '../games/maze/print/maze-svg.js';
export { shortestPath } from '../games/maze/rules/maze.js';
export type { Maze, MazeOptions };
