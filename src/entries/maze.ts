import { randomSeed } from '../core/ids.js';
import { parseSeed } from '../core/options.js';
import { buildMaze, type Maze } from '../games/maze/rules/maze.js';
import { checkPlan, GENERATION_LIMITS, type MazeOptions } from '../games/maze/rules/plan.js';
import { revealOf } from '../games/maze/rules/reveal/pictures.js';
import { provideEveryMaze } from '../games/maze/rules/provide.js';

provideEveryMaze();

/** Makes a maze of 2 to 1000 cells a side, or 2 to 500 rings. A seed repeats it. */
export function generateMaze(options: MazeOptions): Maze {
  // Callers in plain JavaScript may pass nothing, and deserve the message about sizes.
  const seed = parseSeed(String(options?.seed ?? randomSeed()));
  // A picture that is the outline gives the size too, unless one is named.
  const { columns, rows } = Object(options?.outline) as MazeOptions;
  const given = options?.reveal;
  const reveal = given && typeof given === 'object' ? revealOf(given) : given;
  return buildMaze(checkPlan({ columns, rows, ...options, seed, reveal }, GENERATION_LIMITS));
}

export { mazeToSvg } from '../games/maze/print/maze-svg.js';
export { buildSteps } from '../games/maze/rules/build-steps.js';
export { shortestPath } from '../games/maze/rules/maze.js';
export type { Maze, MazeOptions };
