import type { CSSResult } from 'lit';
import { isRecord } from '../core/checks.js';
import type { GameDefinition } from '../core/definition.js';
import type { LazyModule } from '../core/loading.js';
import { andThen, type MaybePromise } from '../core/maybe-promise.js';
import type { ViewContext } from './game-view.js';

/**
 * Makes the puzzles that need their own code on the `screen` wait for it, so that the others start without it.
 * `isNeeded` is asked of options, of puzzles and of saved puzzles.
 */
export function fetchingScreen<Puzzle, State, Move>(
  definition: GameDefinition<Puzzle, State, Move>,
  screen: LazyModule<unknown>,
  isNeeded: (puzzle: Record<string, unknown>) => boolean,
): GameDefinition<Puzzle, State, Move> {
  function withScreen<Result>(puzzle: unknown, work: MaybePromise<Result>): MaybePromise<Result> {
    if (screen.value || !isRecord(puzzle) || !isNeeded(puzzle)) return work;
    return Promise.all([work, screen.load()]).then(([result]) => result);
  }

  const { rules } = definition;
  return {
    ...definition,
    // The options let the fetch begin early, but a tag's attributes may add to them.
    createPuzzle: (options, run) =>
      andThen(withScreen(options, definition.createPuzzle(options, run)), (puzzle) =>
        withScreen(puzzle, puzzle),
      ),
    rules: { ...rules, prepare: (puzzle) => withScreen(puzzle, rules.prepare?.(puzzle)) },
  };
}

/** Gives the tag the styles of a `screen` before each update, once its code has come. */
export function adoptStylesOf(
  { board, dialogs }: Pick<ViewContext, 'board' | 'dialogs'>,
  screen: LazyModule<{ styles: CSSResult }>,
): void {
  board.host.addController({
    hostUpdate: () => screen.value && dialogs.addStyles(screen.value.styles),
  });
}
