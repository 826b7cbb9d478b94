import type { AnyDefinition } from '../core/definition.js';
import { randomId } from '../core/ids.js';
import { stopIfCancelled, type TaskOptions } from '../core/loading.js';
import { andThen, type MaybePromise } from '../core/maybe-promise.js';
import { now } from '../core/now.js';
import { fits, isSamePuzzle, without, type Options } from '../core/options.js';
import { Session, type AnySession } from '../core/session.js';
import type { GameRepository } from '../storage/game-repository.js';
import type { GameSummary } from '../storage/summary.js';

/** The options that stay the same for as long as a game goes on. */
export const fixedOptions = ({ changeable }: AnyDefinition, options: Options): Options =>
  without(options, ...(changeable?.names ?? []));

/** Turns options into a session: a saved game of that puzzle if there is one, or else a new game. */
export class SessionFinder {
  /** The game that the found one goes on from, if a changeable option has made them two. */
  replaced: AnySession | undefined;
  readonly #definition: AnyDefinition;
  readonly #games: GameRepository;
  readonly #run: TaskOptions;

  constructor(definition: AnyDefinition, games: GameRepository, run: TaskOptions) {
    this.#definition = definition;
    this.#games = games;
    this.#run = run;
  }

  create(options: Options): MaybePromise<AnySession> {
    return andThen(this.#createPuzzle(options), (puzzle) => this.start(puzzle));
  }

  start(puzzle: unknown): AnySession {
    return new Session(this.#definition.rules, puzzle, randomId(), now);
  }

  /** The latest game that `mayResume`. By default that is one with these options, whatever its others are. */
  fitting(
    options: Options,
    mayResume: (summary: GameSummary, isFit: boolean) => boolean = (_, isFit) => isFit,
    otherwise?: AnySession,
  ): MaybePromise<AnySession> {
    return andThen(this.#resolve(options), (resolved) => {
      const implied = this.#definition.withImplied?.(resolved) ?? resolved;
      const wanted = fixedOptions(this.#definition, implied);
      const isWanted = (summary: GameSummary) => mayResume(summary, fits(summary.options, wanted));
      return andThen(this.#games.findLatest(this.#definition.rules, isWanted), (saved) =>
        saved
          ? this.changed(saved, { ...saved.options, ...resolved })
          : (otherwise ?? this.create(resolved)),
      );
    });
  }

  /**
   * The latest game of the very puzzle that these options give, with defaults for absent ones. If
   * the `present` game is of that puzzle, it goes on undisturbed.
   */
  exact(options: Options, present?: AnySession): MaybePromise<AnySession> {
    const definition = this.#definition;
    return andThen(this.#createPuzzle(options), (puzzle) => {
      const wanted = definition.rules.options(puzzle);
      const isWanted = (game: { options: Options }) =>
        isSamePuzzle(fixedOptions(definition, game.options), fixedOptions(definition, wanted));
      const finding =
        present && isWanted(present) ? present : this.#games.findLatest(definition.rules, isWanted);
      return andThen(finding, (found) =>
        found ? this.changed(found, wanted) : this.start(puzzle),
      );
    });
  }

  /** A game with the changeable ones of these options. If they differ, it is a copy with a new id. */
  changed(session: AnySession, options: Options): AnySession {
    const puzzle = this.#definition.changeable?.apply(session.puzzle, options) ?? session.puzzle;
    if (puzzle === session.puzzle) return session;
    const copy = session.copy({ id: randomId(), puzzle });
    this.replaced = session;
    return copy;
  }

  #createPuzzle(options: Options): MaybePromise<unknown> {
    return andThen(this.#resolve(options), (resolved) => {
      // A load that another has overtaken builds no maze and fetches no picture.
      stopIfCancelled(this.#run.signal);
      return this.#definition.createPuzzle(resolved, this.#run);
    });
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
