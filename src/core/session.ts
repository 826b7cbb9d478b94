import { Clock } from './clock.js';
import { errorsFrom, GameError } from './errors.js';
import { isSamePuzzle, type Options } from './options.js';
import { capStars, type GameResult } from './result.js';
import type { MoveContext, Rules } from './rules.js';
import {
  isSavedGame,
  refuseNewer,
  SAVE_VERSION,
  saveError,
  type Action,
  type Entry,
  type SavedGame,
  type SavedView,
} from './saved-game.js';
import { runAtOnce, stage, type Work } from './work.js';

const ENTRIES_A_STEP = 64;

/**
 * A short log can undo and redo long groups of costly moves, so a replay counts its work, in the
 * unit of `Rules#effort`. Charging for each entry also limits the log's length. See docs/performance.md.
 */
const EFFORT = { ofEntry: 650, ofMove: 100, most: 150_000_000, allowedPerEntry: 1000 };

const puzzleError = errorsFrom({ 'other-puzzle': 'This is a save of another puzzle.' });

export interface RestoreOptions {
  /** All the options of the one puzzle that the save may be of. */
  options?: Options;
  /** A game that was played on this device opens however long it is. */
  isTrusted?: boolean;
  /** The limit grows with the log, so that no game of a backup is refused for its length alone. */
  allowsAnyLength?: boolean;
}

export type SessionStatus = 'ready' | 'playing' | 'paused' | 'ended';

/**
 * One game from its first move to its last. Everything that happens is appended to a log, undo
 * and redo too, so saving is appending and restoring is replaying.
 */
export class Session<Puzzle, State, Move> {
  readonly rules: Rules<Puzzle, State, Move>;
  readonly puzzle: Puzzle;
  readonly state: State;
  readonly log: Entry<Move>[] = [];
  readonly id: string;
  #view: SavedView = {};
  readonly #now: () => number;
  readonly #clock: Clock;
  /** Moves in the groups that one undo takes back. */
  readonly #done: Move[][] = [];
  #undone: Move[][] = [];
  #hasStarted = false;
  #isAssisted = false;
  #isPaused = false;
  #effortLeft = Infinity;

  constructor(rules: Rules<Puzzle, State, Move>, puzzle: Puzzle, id: string, now: () => number) {
    this.rules = rules;
    this.puzzle = puzzle;
    this.state = rules.start(puzzle);
    this.id = id;
    this.#now = now;
    this.#clock = new Clock(now);
  }

  /** Replays a save, or throws a `GameError`. A game in progress comes back paused. */
  static restore<Puzzle, State, Move>(
    rules: Rules<Puzzle, State, Move>,
    saved: unknown,
    now: () => number,
    how?: RestoreOptions,
  ) {
    return runAtOnce(Session.restoreInSteps(rules, saved, now, how));
  }

  /** The same, as work that can be paused. */
  static *restoreInSteps<Puzzle, State, Move>(
    rules: Rules<Puzzle, State, Move>,
    saved: unknown,
    now: () => number,
    { options, isTrusted, allowsAnyLength }: RestoreOptions = {},
  ): Work<Session<Puzzle, State, Move>> {
    refuseNewer(saved);
    if (!isSavedGame(saved)) throw saveError('damaged-save');
    if (saved.game !== rules.game) throw saveError('wrong-game', { game: saved.game });
    try {
      const puzzle = rules.readPuzzle(saved.puzzle, saved.view);
      if (options && !isSamePuzzle(rules.options(puzzle), options))
        throw puzzleError('other-puzzle');
      if (rules.buildAhead) yield* stage(0, 0, rules.buildAhead(puzzle));
      const session = new Session(rules, puzzle, saved.id, now);
      const limit = EFFORT.most + (allowsAnyLength ? saved.log.length * EFFORT.allowedPerEntry : 0);
      yield* session.#replay(saved.log, saved.elapsedMs, isTrusted ? Infinity : limit);
      session.#view = copyOf(saved.view);
      return session;
    } catch (failure) {
      const isExplained =
        failure instanceof GameError && ['other-puzzle', 'overlong-save'].includes(failure.code);
      throw isExplained ? failure : saveError('damaged-save');
    }
  }

  get view(): Readonly<SavedView> {
    return this.#view;
  }

  get status(): SessionStatus {
    if (this.outcome) return 'ended';
    if (this.#isPaused) return 'paused';
    return this.#hasStarted ? 'playing' : 'ready';
  }

  get outcome(): string | undefined {
    return this.rules.outcome(this.state);
  }

  get score(): number {
    return this.rules.score(this.state);
  }

  /** The stars earned. They mean something only once the game has ended. */
  get stars(): number {
    return capStars(this.rules.stars(this.state), this.isAssisted);
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get hasStarted(): boolean {
    return this.#hasStarted;
  }

  /** Begun and not yet ended. */
  get isUnderway(): boolean {
    return this.#hasStarted && !this.outcome;
  }

  get options(): Options {
    return this.rules.options(this.puzzle);
  }

  /** The puzzle as a save holds it. */
  get savedPuzzle(): unknown {
    return this.rules.writePuzzle?.(this.puzzle) ?? this.puzzle;
  }

  get isAssisted(): boolean {
    const isHelped = this.#hasStarted && Boolean(this.rules.helpsEveryMove?.(this.puzzle));
    return this.#isAssisted || isHelped || this.#showsHelp(this.#view);
  }

  get canUndo(): boolean {
    return !this.outcome && this.#done.length > 0;
  }

  get canRedo(): boolean {
    return !this.outcome && this.#undone.length > 0;
  }

  /** Returns whether the action was taken. A `joined` move is undone with the one before it. */
  act(action: Action<Move>, joined = false): boolean {
    if (this.#isPaused && action !== 'assist') return false;
    const atMs = this.elapsedMs;
    // A save can show help that its log does not have.
    if (action !== 'assist' && this.#showsHelp(this.#view)) this.#enter([atMs, 'assist']);
    if (!this.#enter(joined ? [atMs, action, 1] : [atMs, action])) return false;
    if (this.outcome) this.#clock.stop(atMs);
    else if (this.status === 'playing') this.#clock.start();
    return true;
  }

  /** Takes an entry of a log that is known to be legal. */
  replayEntry(entry: Entry<Move>): void {
    this.#enter(entry);
  }

  /** A view that shows help marks the game as assisted, for good. */
  setView(view: SavedView): void {
    if (this.#showsHelp(view) !== this.#showsHelp(this.#view)) this.act('assist');
    this.#view = view;
  }

  pause(): void {
    this.#isPaused = true;
    this.#clock.stop();
  }

  resume(): void {
    this.#isPaused = false;
    if (this.status === 'playing') this.#clock.start();
  }

  /** A copy that shares nothing with the running game. */
  save(): SavedGame {
    const { id, savedPuzzle: puzzle, log, elapsedMs, view } = this;
    const game = this.rules.game;
    return copyOf({ version: SAVE_VERSION, game, id, puzzle, log, elapsedMs, view });
  }

  /** Another game, replayed from this one's save with some `changes`, such as a new id. */
  copy(changes: Partial<SavedGame>): Session<Puzzle, State, Move> {
    return Session.restore(this.rules, { ...this.save(), ...changes }, this.#now, {
      isTrusted: true,
    });
  }

  /** The result of a game that has ended. `label` is its variant as people read it. */
  result(label: string, endedAt: number): GameResult | undefined {
    const { id, rules, puzzle, score, elapsedMs, outcome, isAssisted: assisted } = this;
    if (!outcome) return undefined;
    const variant = rules.variant(puzzle);
    const bestScore = rules.bestScore?.(this.state);
    const result = {
      ...(bestScore !== undefined && { bestScore }),
      ...(rules.recordsStars?.(puzzle) && { earnedStars: this.stars }),
      id,
      game: rules.game,
      variant,
      options: this.options,
      label,
      score,
      elapsedMs,
      outcome,
      assisted,
      endedAt,
    };
    return rules.isRanked?.(puzzle) === false ? { ...result, ranked: false } : result;
  }

  #showsHelp(view: SavedView): boolean {
    return !this.outcome && Boolean(this.rules.showsHelp?.(view));
  }

  *#replay(log: Entry[], elapsedMs: number, mostEffort: number): Work<void> {
    this.#effortLeft = mostEffort;
    this.#spend(log.length * EFFORT.ofEntry);
    let latestMs = 0;
    for (let from = 0; from < log.length; from += ENTRIES_A_STEP) {
      yield from / log.length;
      for (const entry of copyOf(log.slice(from, from + ENTRIES_A_STEP))) {
        if (entry[0] < latestMs || !this.#enter(entry as Entry<Move>))
          throw saveError('damaged-save');
        latestMs = entry[0];
      }
    }
    this.#clock.stop(this.status === 'playing' ? Math.max(latestMs, elapsedMs) : latestMs);
    this.#isPaused = this.#hasStarted;
    this.#effortLeft = Infinity;
  }

  #spend(effort: number): void {
    this.#effortLeft -= effort;
    if (this.#effortLeft < 0) throw saveError('overlong-save');
  }

  #apply(move: Move, context: MoveContext): boolean {
    if (!this.rules.apply(this.state, move, context)) return false;
    this.#spend(EFFORT.ofMove + (this.rules.effort?.(this.state) ?? 0));
    return true;
  }

  #enter(entry: Entry<Move>): boolean {
    if (this.outcome || !this.#perform(entry)) return false;
    this.log.push(entry);
    return true;
  }

  #perform([atMs, action, joined]: Entry<Move>): boolean {
    if (action === 'assist') return this.#assist();
    if (action === 'undo') return this.#undo();
    if (action === 'redo') return this.#redo(atMs);
    const { rules } = this;
    if (!rules.isMove(action) || !this.#apply(action, { atMs, isRedo: false })) {
      return false;
    }
    this.#hasStarted = true;
    if (rules.allowsUndo?.(this.puzzle)) {
      const group = joined && this.#done.at(-1);
      if (group) group.push(action);
      else this.#done.push([action]);
      this.#undone = [];
    }
    return true;
  }

  #assist(): boolean {
    if (this.#isAssisted) return false;
    this.#isAssisted = true;
    this.rules.assist?.(this.state);
    return true;
  }

  #undo(): boolean {
    const group = this.#done.pop();
    if (!group) return false;
    group.forEach(() => this.rules.revert?.(this.state));
    this.#undone.push(group);
    return true;
  }

  #redo(atMs: number): boolean {
    const group = this.#undone.at(-1);
    if (!group) return false;
    const refusedAt = group.findIndex((move) => !this.#apply(move, { atMs, isRedo: true }));
    if (refusedAt >= 0) {
      for (let count = 0; count < refusedAt; count++) this.rules.revert?.(this.state);
      return false;
    }
    this.#done.push(this.#undone.pop()!);
    return true;
  }
}

function copyOf<Json>(value: Json): Json {
  return JSON.parse(JSON.stringify(value)) as Json;
}

export type AnySession = Session<unknown, unknown, unknown>;
