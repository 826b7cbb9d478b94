import type { GameDefinition } from '../core/definition.js';
import { randomId } from '../core/ids.js';
import type { RunOptions } from '../core/loading.js';
import { andThen, type MaybePromise } from '../core/maybe-promise.js';
import { now } from '../core/now.js';
import { fits, isSamePuzzle, without, type Options } from '../core/options.js';
import { Session } from '../core/session.js';
import type { SaveStore } from '../storage/save-store.js';
import type { GameSummary } from '../storage/summary.js';

/** Turns options into a session: a saved game of that puzzle if there is one, or else a new game. */
export class SessionFinder<Puzzle, State, Move> {
  readonly #definition: GameDefinition<Puzzle, State, Move>;
  readonly #saves: SaveStore<Puzzle, State, Move>;
  readonly #run: RunOptions;

  constructor(
    definition: GameDefinition<Puzzle, State, Move>,
    saves: SaveStore<Puzzle, State, Move>,
    run: RunOptions,
  ) {
    this.#definition = definition;
    this.#saves = saves;
    this.#run = run;
  }

  create(options: Options): MaybePromise<Session<Puzzle, State, Move>> {
    return andThen(this.#createPuzzle(options), (puzzle) => this.#start(puzzle));
  }

  /** The latest game that has these options, whatever its others are, and that `mayResume`. */
  fitting(
    options: Options,
    mayResume: (summary: GameSummary) => boolean = () => true,
    otherwise?: Session<Puzzle, State, Move>,
  ): MaybePromise<Session<Puzzle, State, Move>> {
    return andThen(this.#resolve(options), (resolved) => {
      const isWanted = (summary: GameSummary) =>
        fits(summary.options, resolved) && mayResume(summary);
      const finding = this.#saves.findLatest(isWanted);
      return andThen(finding, (saved) => saved ?? otherwise ?? this.create(resolved));
    });
  }

  /**
   * The latest game of the very puzzle that these options give, with defaults for absent ones. If
   * the `present` game is of that puzzle, it goes on undisturbed.
   */
  exact(
    options: Options,
    present?: Session<Puzzle, State, Move>,
  ): MaybePromise<Session<Puzzle, State, Move>> {
    return andThen(this.#createPuzzle(options), (puzzle) => {
      const wanted = this.#definition.rules.options(puzzle);
      if (present && isSamePuzzle(present.options, wanted)) return present;
      const finding = this.#saves.findLatest((summary) => isSamePuzzle(summary.options, wanted));
      return andThen(finding, (saved) => saved ?? this.#start(puzzle));
    });
  }

  #start(puzzle: Puzzle): Session<Puzzle, State, Move> {
    return new Session(this.#definition.rules, puzzle, randomId(), now);
  }

  #createPuzzle(options: Options): MaybePromise<Puzzle> {
    return andThen(this.#resolve(options), (resolved) =>
      this.#definition.createPuzzle(resolved, this.#run),
    );
  }

  /** Replaces the options that point elsewhere with those of the puzzle that is there. */
  #resolve(options: Options): MaybePromise<Options> {
    const { source } = this.#definition;
    if (!source?.isUsed(options)) return options;
    return source
      .resolve(options, this.#run)
      .then((found) => ({ ...without(options, ...source.names), ...found }));
  }
}
