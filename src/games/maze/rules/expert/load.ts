// Fetches the builder of expert mazes when one is first wanted, and runs it in slices.
import { LazyModule, loadError, type RunOptions } from '../../../../core/loading.js';
import { runInSlices } from '../../../../core/run-in-slices.js';
import { runAtOnce } from '../../../../core/work.js';
import type { Watcher } from '../builder.js';
import type { Grid } from '../grids/grid.js';
import type { Layout } from '../layout.js';
import type { Area } from '../outlines.js';
import type { MazePlan } from '../plan.js';
import type { buildExpert } from './build.js';

/** A game's rival, its replay and its thumbnail all ask for the same maze again. */
const LAYOUTS_TO_KEEP = 6;

const kept = new Map<string, Layout>();
const code = new LazyModule<{ buildExpert: typeof buildExpert }>(() => import('./build.js'));

/** For code that makes expert mazes at once, with no `loadExpert` before. */
export function provideExpert(builder: typeof buildExpert): void {
  code.value = { buildExpert: builder };
}

export const loadExpertCode = code.load;

export const isExpertLoaded = (plan: MazePlan): boolean => kept.has(JSON.stringify(plan));

/** Builds a maze's passages in slices, and keeps them for `expertLayout`. */
export async function loadExpert(plan: MazePlan, grid: Grid, area: Area, run?: RunOptions) {
  const work = (await loadExpertCode()).buildExpert(plan, grid, area);
  kept.set(JSON.stringify(plan), await runInSlices(work, run));
  const [oldest] = kept.keys();
  if (kept.size > LAYOUTS_TO_KEEP) kept.delete(oldest!);
}

export function expertLayout(plan: MazePlan, grid: Grid, area: Area, watcher?: Watcher): Layout {
  if (!code.value) throw loadError('part-not-loaded');
  const layout = watcher ? undefined : kept.get(JSON.stringify(plan));
  return layout ?? runAtOnce(code.value.buildExpert(plan, grid, area, watcher));
}
