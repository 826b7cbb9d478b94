// The screen for questions is fetched with their puzzle, so that plain coloring starts without it.
import { isRecord } from '../../../core/checks.js';
import { LazyModule } from '../../../core/loading.js';
import { andThen, type MaybePromise } from '../../../core/maybe-promise.js';
import type { createDefinition } from '../definition.js';

type Definition = ReturnType<typeof createDefinition>;

export const questionScreen = new LazyModule(() => import('./screen.js'));

function fetchFor(puzzle: unknown): MaybePromise<unknown> {
  return questionScreen.value ?? (isRecord(puzzle) && puzzle.questions && questionScreen.load());
}

export function fetchingQuestionScreen(definition: Definition): Definition {
  const { rules } = definition;
  return {
    ...definition,
    createPuzzle: (options, run) =>
      andThen(definition.createPuzzle(options, run), (puzzle) =>
        andThen(fetchFor(puzzle), () => puzzle),
      ),
    rules: {
      ...rules,
      prepare: (puzzle) => andThen(fetchFor(puzzle), () => rules.prepare?.(puzzle)),
    },
  };
}
