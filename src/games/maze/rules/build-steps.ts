import { distance } from '../../../core/geometry.js';
import { buildMaze, layoutOf, type Maze } from './maze.js';
import { checkPlan, GENERATION_LIMITS } from './plan.js';

export interface BuildStep {
  from: number;
  to: number;
  open: boolean;
}

/** The passages and walls in the order made. All walls stand at first, or for division, none. */
export function buildSteps(maze: Maze): Iterable<BuildStep> {
  const layout = layoutOf(maze);
  const { grid } = layout;
  const opened: BuildStep[] = [];
  const closed: BuildStep[] = [];
  // A maze keeps no record of its making, so it is made again.
  buildMaze(checkPlan(maze, GENERATION_LIMITS), {
    onOpen: (from, to) => void opened.push({ from, to, open: true }),
    onDivide(first, step, count, side) {
      for (let from = first; from < first + count * step; from += step) {
        const to = grid.neighbor(from, side);
        const isWall =
          layout.isInside(from) && layout.isInside(to) && !layout.links(from).includes(to);
        if (isWall) closed.push({ from, to, open: false });
      }
    },
  });
  if (maze.algorithm !== 'division') return opened;
  return [
    ...closed,
    ...opened.filter(({ from, to }) => distance(grid.center(from), grid.center(to)) > 1),
  ];
}
