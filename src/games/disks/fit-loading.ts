// Fit's screen is fetched together with its puzzle, so that the other modes start without it.
import { isRecord } from '../../core/checks.js';
import { LazyModule } from '../../core/loading.js';
import type { MaybePromise } from '../../core/maybe-promise.js';
import type { createDefinition } from './definition.js';

type Definition = ReturnType<typeof createDefinition>;

export const fitScreen = new LazyModule(() => import('./fit/screen.js'));

/** The result of the `work`, once the screen for these options, or this saved puzzle, is there. */
function withScreenFor<Result>(puzzle: unknown, work: MaybePromise<Result>): MaybePromise<Result> {
  if (fitScreen.value || !isRecord(puzzle) || puzzle.mode !== 'fit') return work;
  return Promise.all([work, fitScreen.load()]).then(([result]) => result);
}

export function fetchingFitScreen(definition: Definition): Definition {
  const { rules } = definition;
  return {
    ...definition,
    createPuzzle: (options, run) => withScreenFor(options, definition.createPuzzle(options, run)),
    rules: { ...rules, prepare: (puzzle) => withScreenFor(puzzle, rules.prepare?.(puzzle)) },
  };
}
