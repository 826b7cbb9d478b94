import { puzzleKey } from '../core/options.js';
import { Emitter } from '../core/emitter.js';
import { GameError } from '../core/errors.js';
import { randomId } from '../core/ids.js';
import type { MaybePromise } from '../core/maybe-promise.js';
import type { Rules } from '../core/rules.js';
import type { SavedView } from '../core/saved-game.js';
import type { AnySession, Session } from '../core/session.js';
import type { Database } from './database.js';
import { explainStorageFailure } from './errors.js';
import type { GameRecords } from './game-records.js';
import type { Records } from './records.js';
import type { SavedGames } from './saved-games.js';
import {
  hasProgress,
  isBehind,
  progressFirst,
  revisionOf,
  summarize,
  withUnsaved,
  type GameSummary,
  type UnsavedGame,
} from './summary.js';
import type { Baseline, Written } from './write-game.js';
import type { Writer } from './write-queue.js';

export type SaveEvent =
  | { type: 'error'; error: GameError }
  | { type: 'recovered' }
  /** A game that was stored before has given this one's puzzle away. */
  | { type: 'revealed'; session: AnySession }
  /** Another tab or an import has played on in this game, replaced it or deleted it. */
  | { type: 'conflict'; session: AnySession; hasNewMoves: boolean };

/** Each change makes a new one, so that a write can tell whether it is still the latest. */
interface Unsaved {
  updatedAt: number;
}

/**
 * The saved games of one element. Each stays in memory until the database has it, so without a
 * key, or while storage fails, the store works all the same for as long as the page does.
 */
export class SaveStore<Puzzle, State, Move> implements Writer {
  readonly key: string;
  readonly events = new Emitter<SaveEvent>();
  /** The view of the game that was played last, once storage has been asked for a game. */
  lastView: SavedView | undefined;
  readonly #rules: Rules<Puzzle, State, Move>;
  #stored: SavedGames<Puzzle, State, Move> | undefined;
  readonly #database: Database;
  readonly #label: (puzzle: Puzzle) => string;
  /** The latest last. */
  readonly #unsaved = new Map<Session<Puzzle, State, Move>, Unsaved>();
  readonly #baselines = new WeakMap<AnySession, Baseline>();
  /** Games that were given up and that the database may still have. */
  readonly #discarded = new Set<AnySession>();
  /** What this visit has seen, for when the database cannot tell or not soon enough. */
  readonly #endedIds = new Set<string>();
  readonly #revealedPuzzles = new Set<string>();
  #isFailing = false;

  constructor(
    rules: Rules<Puzzle, State, Move>,
    key: string,
    database: Database,
    label: (puzzle: Puzzle) => string,
  ) {
    this.#label = label;
    this.#rules = rules;
    this.key = key;
    this.#database = database;
  }

  /** The games that are only in memory, the latest first. */
  get unsaved(): UnsavedGame<Session<Puzzle, State, Move>>[] {
    return [...this.#unsaved].reverse().map(([session, { updatedAt }]) => ({
      session,
      summary: summarize(session, this.#label(session.puzzle), updatedAt),
    }));
  }

  save(session: Session<Puzzle, State, Move>): void {
    if (!this.#unsaved.delete(session)) this.#makeWayFor(session);
    this.#unsaved.set(session, { updatedAt: Date.now() });
    if (session.outcome) this.#endedIds.add(session.id);
    if (session.isAssisted && session.rules.helpReveals)
      this.#revealedPuzzles.add(puzzleKey(session.options));
    if (this.key) this.#database.writes.add(this);
  }

  /** Stores the time that has passed since the last move. */
  saveClock(session: AnySession): void {
    this.#stored?.saveClock(session);
  }

  /** Whether a game of this visit has given the puzzle away. */
  isRevealed({ options }: AnySession): boolean {
    return this.#revealedPuzzles.has(puzzleKey(options));
  }

  /** Stores a game afresh although the database no longer has it. */
  saveAgain(session: Session<Puzzle, State, Move>): void {
    this.#baselines.delete(session);
    this.save(session);
  }

  /** Gives a game up. The database loses it with the next save of another. */
  discard(session: Session<Puzzle, State, Move>): void {
    this.#unsaved.delete(session);
    if (this.key) this.#discarded.add(session);
  }

  async remove(ids: string[]): Promise<void> {
    for (const session of this.#unsaved.keys()) {
      if (ids.includes(session.id)) this.#unsaved.delete(session);
    }
    await (await this.#open())?.remove(ids);
  }

  /** Whether a puzzle that only its games can keep, and that has none left, was removed on purpose. */
  async wasDeleted({ rules, puzzle }: AnySession): Promise<boolean> {
    if (!rules.isWorthKeeping?.(rules.start(puzzle))) return false;
    // A browser that clears the site's data takes this record too.
    return (await this.#read((games) => games.lastPlayed())) !== undefined;
  }

  /** The latest first. A game that cannot be read is set aside. */
  async list(): Promise<GameSummary[]> {
    const { summaries = [], unreadable = [] } = (await this.#read((games) => games.list())) ?? {};
    for (const id of unreadable) await this.restore(id);
    const discarded = [...this.#discarded].map(({ id }) => id);
    const stored = summaries.filter(({ id }) => !discarded.includes(id));
    return withUnsaved(
      stored,
      this.unsaved.map(({ summary }) => summary),
    );
  }

  /** The latest game that is wanted. Without a key it answers at once. */
  findLatest(
    isWanted: (summary: GameSummary) => boolean,
  ): MaybePromise<Session<Puzzle, State, Move> | undefined> {
    if (this.key) return this.#findStored(isWanted);
    return this.unsaved.find(({ summary }) => isWanted(summary))?.session;
  }

  /** Gives nothing if the game is gone. One that cannot be read is set aside. */
  async restore(id: string): Promise<Session<Puzzle, State, Move> | undefined> {
    const unsaved = [...this.#unsaved.keys()].find((session) => session.id === id);
    if (unsaved) return unsaved;
    const found = await (await this.#open())?.restore(id);
    if (found instanceof GameError) return void this.events.emit({ type: 'error', error: found });
    if (found) this.#baselines.set(found.session, found.baseline);
    return found?.session;
  }

  /** Finds out before the player's next move whether storage has a newer game than this. */
  async isOvertaken(session: Session<Puzzle, State, Move>): Promise<boolean> {
    const isOvertaken = await (
      await this.#open()
    )?.isOvertaken(session, () => this.#baselines.get(session));
    return isOvertaken === true && !this.#unsaved.has(session);
  }

  /** The code for the database loads only where there is a key. */
  async prepare(): Promise<SavedGames<Puzzle, State, Move>> {
    if (this.#stored) return this.#stored;
    const { SavedGames } = await import('./saved-games.js');
    const onFailure = (failure: unknown) => this.onWriteFailure(failure);
    return (this.#stored ??= new SavedGames(this.#rules, this.key, this.#database, onFailure));
  }

  async write(records: Records): Promise<() => void> {
    const stored = await this.prepare();
    const games = stored.within(records);
    const discarded = [...this.#discarded];
    for (const session of discarded) {
      // Another tab may have played on in the game that this one has given up.
      const revision = await games.revision(session.id);
      if (revision && revision === this.#baselines.get(session)?.mark)
        await games.remove(session.id);
    }

    const outcomes: (() => void)[] = [];
    for (const [session, unsaved] of [...this.#unsaved]) {
      const describe = (updatedAt: number) =>
        summarize(session, this.#label(session.puzzle), updatedAt);
      const written = await stored.write(games, session, this.#baselines.get(session), describe);
      outcomes.push(() =>
        written ? this.#onSaved(session, unsaved, written) : this.#onConflict(session),
      );
    }

    return () => {
      for (const session of discarded) this.#discarded.delete(session);
      for (const apply of outcomes) apply();
      if (this.#isFailing) this.events.emit({ type: 'recovered' });
      this.#isFailing = false;
    };
  }

  onWriteFailure(failure: unknown): void {
    if (this.#isFailing) return;
    this.#isFailing = true;
    this.events.emit({ type: 'error', error: explainStorageFailure(failure) });
  }

  async #open(): Promise<SavedGames<Puzzle, State, Move> | undefined> {
    if (!this.key) return undefined;
    return this.prepare().catch((failure) => void this.onWriteFailure(failure));
  }

  async #read<Value>(work: (games: GameRecords) => Promise<Value>): Promise<Value | undefined> {
    return (await this.#open())?.read(work);
  }

  async #findStored(
    isWanted: (summary: GameSummary) => boolean,
  ): Promise<Session<Puzzle, State, Move> | undefined> {
    const last = await (await this.#open())?.lastPlayed();
    this.lastView = last?.view;
    const isUpToDate = this.#unsaved.size + this.#discarded.size === 0;
    const likely =
      last && isUpToDate && hasProgress(last) && isWanted(last) && (await this.restore(last.id));
    if (likely) return likely;
    for (const { id } of progressFirst((await this.list()).filter(isWanted))) {
      const session = await this.restore(id);
      if (session) return session;
    }
    return undefined;
  }

  /** Gives the new `session` an id of its own, and lets go of games that have nothing which it lacks. */
  #makeWayFor(session: AnySession): void {
    const isIdSpent = this.#endedIds.has(session.id) && !session.outcome;
    if (isIdSpent && !this.#baselines.has(session)) session.id = randomId();
    for (const { session: other, summary } of this.unsaved) {
      if (other.id === session.id && isBehind(session.log, summary.mark)) session.id = randomId();
      const isSpent = summary.isDisposable && !this.#baselines.has(other);
      if (isSpent || other.id === session.id) this.#unsaved.delete(other);
    }
  }

  #onSaved(
    session: Session<Puzzle, State, Move>,
    saved: Unsaved,
    { baseline, isRevealed }: Written,
  ): void {
    session.id = baseline.id;
    this.#baselines.set(session, baseline);
    // The game may have changed again while it was being written.
    if (this.#unsaved.get(session) === saved) this.#unsaved.delete(session);
    if (isRevealed && !session.isAssisted) this.events.emit({ type: 'revealed', session });
  }

  #onConflict(session: Session<Puzzle, State, Move>): void {
    this.#unsaved.delete(session);
    const hasNewMoves = revisionOf(session.log) !== this.#baselines.get(session)?.mark;
    this.events.emit({ type: 'conflict', session, hasNewMoves });
  }
}
