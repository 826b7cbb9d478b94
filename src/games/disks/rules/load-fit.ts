// Fit's code is fetched only by those who play it.
import { LazyModule, type TaskOptions } from '../../../core/loading.js';
import { andThen, type MaybePromise } from '../../../core/maybe-promise.js';
import { isFitPuzzle, type DiskPuzzle } from './options.js';

export const fitCode = new LazyModule(() => import('./fit/rules.js'));

/** Gets a puzzle ready to start at once. Only one of Fit needs anything. */
export function prepareFit(puzzle: DiskPuzzle | undefined, run?: TaskOptions): MaybePromise<void> {
  if (!puzzle || !isFitPuzzle(puzzle)) return;
  return andThen(fitCode.loadIfAbsent(), ({ prepare }) => prepare(puzzle, run));
}
