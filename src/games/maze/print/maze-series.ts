import { isWhole } from '../../../core/checks.js';
import type { Size } from '../../../core/geometry.js';
import type { SvgNode } from '../../../core/svg.js';
import { rememberLast } from '../../../print/remember-last.js';
import { mazeError } from '../rules/errors.js';
import { buildExpert } from '../rules/expert/build.js';
import { provideExpert } from '../rules/expert/load.js';
import { buildMaze, gridOf, layoutOf, type Maze } from '../rules/maze.js';
import type { MazePlan } from '../rules/plan.js';
import { mazeStrokes, strokeNode } from './maze-svg.js';

provideExpert(buildExpert);

export const MAX_MAZES = 60;

/** Above this many cells, two seeds as good as never give the same maze. */
const CELLS_THAT_MAY_REPEAT = 100;
const SEEDS_TO_TRY = 3000;
/** Those of the fullest page. A drawing takes far more memory than its maze. */
const DRAWINGS_TO_KEEP = 6;

export function differentPlans(plan: MazePlan, count: number): MazePlan[] {
  if (!isWhole(count, 1, MAX_MAZES)) throw mazeError('bad-count', { limit: MAX_MAZES });
  // Two columns of triangles make one and the same corridor, however long it is.
  const isCorridor = plan.shape === 'triangle' && plan.columns === 2;
  const mayRepeat = isCorridor || gridOf(plan).cellCount <= CELLS_THAT_MAY_REPEAT;
  const plans = new Map<string, MazePlan>();
  for (let tried = 0; plans.size < count; tried++) {
    if (tried === SEEDS_TO_TRY) throw mazeError('too-few-mazes', { count: plans.size });
    const next = tried === 0 ? plan : { ...plan, seed: `${plan.seed}-${tried + 1}` };
    const likeness = mayRepeat ? layoutOf(buildMaze(next)).passages.join() : next.seed;
    if (!plans.has(likeness)) plans.set(likeness, next);
  }
  return [...plans.values()];
}

/** Mazes of one kind. Each is built once, when it is first drawn, and the latest drawings are kept. */
export class MazeSeries {
  /** The first maze. The others have seeds that follow from its seed. */
  readonly first: MazePlan;
  /** Of the first maze, in board units. */
  readonly size: Size;
  readonly plans = rememberLast((count: number) => differentPlans(this.first, count));
  readonly #mazes = new Map<string, Maze>();
  readonly #drawings = new Map<string, SvgNode[]>();

  constructor(first: MazePlan) {
    this.first = first;
    this.size = this.sizeOf(first);
  }

  /** Surprise pictures differ in size. */
  sizeOf(plan: MazePlan): Size {
    const { width, height } = gridOf(plan);
    return { width, height };
  }

  draw(plan: MazePlan, hasSolution: boolean): SvgNode[] {
    const key = `${hasSolution} ${plan.seed}`;
    const drawing =
      this.#drawings.get(key) ?? mazeStrokes(this.#maze(plan), hasSolution, true).map(strokeNode);
    // A map keeps its order, so the first key is the one that was used longest ago.
    this.#drawings.delete(key);
    this.#drawings.set(key, drawing);
    const [oldest] = this.#drawings.keys();
    if (this.#drawings.size > DRAWINGS_TO_KEEP) this.#drawings.delete(oldest!);
    return drawing;
  }

  #maze(plan: MazePlan): Maze {
    if (!this.#mazes.has(plan.seed)) this.#mazes.set(plan.seed, buildMaze(plan));
    return this.#mazes.get(plan.seed)!;
  }
}
