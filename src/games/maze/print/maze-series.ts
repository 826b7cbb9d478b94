import { isWhole } from '../../../core/checks.js';
import type { Size } from '../../../core/geometry.js';
import { KeptResults } from '../../../core/kept-results.js';
import type { Options } from '../../../core/options.js';
import type { SvgNode } from '../../../core/svg.js';
import { mazeError } from '../rules/errors.js';
import { provideExpert } from '../rules/expert/provide.js';
import { buildMaze, gridOf, layoutOf, type Maze } from '../rules/maze.js';
import type { MazePlan } from '../rules/plan.js';
import { mazeStrokes, strokeNode } from './maze-svg.js';
import { effortOf, risingGroups } from './rising.js';

export const MAX_MAZES = 200;

/** From this many cells on, two seeds almost never give the same maze. */
const CELLS_THAT_NEVER_REPEAT = 100;
const SEEDS_TO_TRY = 3000;
/** Those of the fullest page. A drawing takes far more memory than its maze. */
const DRAWINGS_TO_KEEP = 6;

const withSeedOfTry = (plan: MazePlan, tried: number): MazePlan =>
  tried === 0 ? plan : { ...plan, seed: `${plan.seed}-${tried + 1}` };

function mayRepeat(plan: MazePlan): boolean {
  // Two columns of triangles make one and the same corridor, however long it is.
  const isCorridor = plan.shape === 'triangle' && plan.columns === 2;
  return isCorridor || gridOf(plan).cellCount < CELLS_THAT_NEVER_REPEAT;
}

/** Mazes of one size. They are chosen together, when the first of them is needed. */
interface Group {
  kinds: MazePlan[];
  plans?: MazePlan[];
}

/** A set of different mazes. Each is built once, when it is first needed, and the latest drawings are kept. */
export class MazeSeries {
  /** The first maze, or in a set that rises, the kind of the last. All seeds follow from its seed. */
  readonly plan: MazePlan;
  readonly count: number;
  readonly isRising: boolean;
  readonly #places: { group: Group; place: number }[];
  readonly #mazes = new Map<string, Maze>();
  readonly #drawings = new KeptResults<SvgNode[]>(DRAWINGS_TO_KEEP);

  /** Throws if there cannot be so many. A picture sets its maze's size, so such a set does not rise. */
  constructor(plan: MazePlan, { count = '1', rising }: Options = {}) {
    // A form can ask for an expert maze at any moment, and draws it at once.
    provideExpert();
    this.plan = plan;
    this.count = Number(count);
    this.isRising = rising === 'on' && !plan.reveal;
    if (!isWhole(this.count, 1, MAX_MAZES)) throw mazeError('bad-count', { limit: MAX_MAZES });
    const groups = this.isRising
      ? risingGroups(plan, this.count)
      : [Array<MazePlan>(this.count).fill(plan)];
    this.#places = groups.flatMap((kinds) => {
      const group = { kinds };
      return kinds.map((_, place) => ({ group, place }));
    });
    // If the smallest size has enough different mazes, so have the others.
    this.planAt(0);
  }

  planAt(index: number): MazePlan {
    const { group, place } = this.#places[index]!;
    return (group.plans ??= this.#choose(group.kinds))[place]!;
  }

  /** In board units. It builds no maze. Surprise pictures differ in size. */
  sizeAt(index: number): Size {
    const { group } = this.#places[index]!;
    const { width, height } = gridOf(group.plans ? this.planAt(index) : group.kinds[0]!);
    return { width, height };
  }

  draw(plan: MazePlan, hasSolution: boolean): SvgNode[] {
    const key = `${hasSolution} ${plan.seed}`;
    return (
      this.#drawings.find(key) ??
      this.#drawings.keep(key, mazeStrokes(this.#maze(plan), hasSolution, true).map(strokeNode))
    );
  }

  /** A different maze for each kind. */
  #choose(kinds: MazePlan[]): MazePlan[] {
    const mustCompare = mayRepeat(kinds[0]!);
    const found = new Map<string, MazePlan>();
    for (let tried = 0; found.size < kinds.length; tried++) {
      if (tried === SEEDS_TO_TRY) throw mazeError('too-few-mazes', { count: found.size });
      const plan = withSeedOfTry(kinds[found.size]!, tried);
      const likeness = mustCompare ? layoutOf(this.#maze(plan)).passages.join() : plan.seed;
      if (!found.has(likeness)) found.set(likeness, plan);
    }
    const plans = [...found.values()];
    if (!this.isRising) return plans;
    const efforts = new Map(plans.map((plan) => [plan, effortOf(this.#maze(plan))]));
    return plans.sort((a, b) => efforts.get(a)! - efforts.get(b)!);
  }

  #maze(plan: MazePlan): Maze {
    if (!this.#mazes.has(plan.seed)) this.#mazes.set(plan.seed, buildMaze(plan));
    return this.#mazes.get(plan.seed)!;
  }
}
