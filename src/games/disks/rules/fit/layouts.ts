// A save holds only a seed, and a hard puzzle is slow to make, so the latest ones are kept.
import type { RunOptions } from '../../../../core/loading.js';
import type { MaybePromise } from '../../../../core/maybe-promise.js';
import { runInSlices } from '../../../../core/run-in-slices.js';
import { runAtOnce, type Work } from '../../../../core/work.js';
import type { FitPuzzle } from '../options.js';
import { generate } from './generate.js';
import type { FitLayout } from './pack.js';

const MOST_KEPT = 64;

const kept = new Map<string, FitLayout>();

const keyOf = ({ difficulty, seed }: FitPuzzle) => `${difficulty} ${seed}`;

function* make(puzzle: FitPuzzle): Work<FitLayout> {
  const layout = yield* generate(puzzle.seed, puzzle.difficulty);
  kept.set(keyOf(puzzle), layout);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return layout;
}

export const layoutOf = (puzzle: FitPuzzle): FitLayout =>
  kept.get(keyOf(puzzle)) ?? runAtOnce(make(puzzle));

/** Makes a layout in slices, so that `layoutOf` need not hold up the page. */
export function prepare(puzzle: FitPuzzle, run?: RunOptions): MaybePromise<void> {
  if (!kept.has(keyOf(puzzle))) return runInSlices(make(puzzle), run).then(() => undefined);
}
