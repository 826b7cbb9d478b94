// Fetches the builder of expert mazes when one is first wanted, and keeps what it has built.
import { KeptResults } from '../../../../core/kept-results.js';
import { LazyModule } from '../../../../core/loading.js';
import { runAtOnce, type Work } from '../../../../core/work.js';
import type { Watcher } from '../builder.js';
import type { Grid } from '../grids/grid.js';
import type { Layout } from '../layout.js';
import type { Area } from '../outlines.js';
import type { MazePlan } from '../plan.js';

/** A game's rival, its replay and its thumbnail all ask for the same maze again. */
const LAYOUTS_TO_KEEP = 64;

const kept = new KeptResults<Layout>(LAYOUTS_TO_KEEP);

export const expertCode = new LazyModule(() => import('./build.js'));

export const keptExpert = (plan: MazePlan): Layout | undefined => kept.find(JSON.stringify(plan));

/** Builds a maze's passages, and keeps them for `expertLayout`. */
export const keepExpert = (plan: MazePlan, grid: Grid, area: Area): Work<Layout> =>
  kept.make(JSON.stringify(plan), expertCode.loaded.buildExpert(plan, grid, area));

export function expertLayout(plan: MazePlan, grid: Grid, area: Area, watcher?: Watcher): Layout {
  const layout = watcher ? undefined : keptExpert(plan);
  return layout ?? runAtOnce(expertCode.loaded.buildExpert(plan, grid, area, watcher));
}
