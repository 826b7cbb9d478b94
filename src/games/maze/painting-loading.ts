// The paint is fetched together with a maze that has `reveal`, so that other mazes start without it.
import { isRecord } from '../../core/checks.js';
import { LazyModule } from '../../core/loading.js';
import type { MaybePromise } from '../../core/maybe-promise.js';
import type { createDefinition } from './definition.js';

type Definition = ReturnType<typeof createDefinition>;

export const painting = new LazyModule(() => import('./painting.js'));

/** The result of the `work`, once any paint for these options, or this saved puzzle, is there. */
function withPaintFor<Result>(puzzle: unknown, work: MaybePromise<Result>): MaybePromise<Result> {
  if (painting.value || !isRecord(puzzle) || !puzzle.reveal) return work;
  return Promise.all([work, painting.load()]).then(([result]) => result);
}

export function fetchingPainting(definition: Definition): Definition {
  const { rules } = definition;
  return {
    ...definition,
    createPuzzle: (options, run) => withPaintFor(options, definition.createPuzzle(options, run)),
    rules: { ...rules, prepare: (puzzle) => withPaintFor(puzzle, rules.prepare?.(puzzle)) },
  };
}
