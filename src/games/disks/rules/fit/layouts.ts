// A save holds only a seed, and a hard puzzle is slow to make, so the latest ones are kept.
import { KeptResults } from '../../../../core/kept-results.js';
import type { TaskOptions } from '../../../../core/loading.js';
import type { MaybePromise } from '../../../../core/maybe-promise.js';
import { runInSlices } from '../../../../core/run-in-slices.js';
import { runAtOnce, type Work } from '../../../../core/work.js';
import type { FitPuzzle } from '../options.js';
import { generate } from './generate.js';
import type { FitLayout } from './pack.js';

const MOST_KEPT = 64;

const kept = new KeptResults<FitLayout>(MOST_KEPT);

const keyOf = ({ difficulty, seed }: FitPuzzle) => `${difficulty} ${seed}`;

export const makeLayout = (puzzle: FitPuzzle): Work<FitLayout> =>
  kept.make(keyOf(puzzle), generate(puzzle.seed, puzzle.difficulty));

export const layoutOf = (puzzle: FitPuzzle): FitLayout => runAtOnce(makeLayout(puzzle));

/** Makes a layout in slices, so that `layoutOf` need not hold up the page. */
export function prepare(puzzle: FitPuzzle, run?: TaskOptions): MaybePromise<void> {
  if (!kept.find(keyOf(puzzle))) return runInSlices(makeLayout(puzzle), run).then(() => undefined);
}
