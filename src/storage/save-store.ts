import { Emitter } from '../core/emitter.js';
import type { GameError } from '../core/errors.js';
import { randomId } from '../core/ids.js';
import type { MaybePromise } from '../core/maybe-promise.js';
import { now } from '../core/now.js';
import type { Rules } from '../core/rules.js';
import { Session, type AnySession } from '../core/session.js';
import type { Database } from './database.js';
import { explainStorageFailure, storageError } from './errors.js';
import { assembleSave, GameRecords } from './game-records.js';
import type { Records } from './records.js';
import {
  revisionOf,
  summarize,
  withUnsaved,
  type GameSummary,
  type UnsavedGame,
} from './summary.js';
import { isBehind, isStale, writeGame, type Baseline } from './write-game.js';
import type { Writer } from './write-queue.js';

export type SaveEvent =
  | { type: 'error'; error: GameError }
  | { type: 'recovered' }
  /** Another tab has played on in this game, or replaced it. */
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
  readonly #rules: Rules<Puzzle, State, Move>;
  readonly #database: Database;
  readonly #label: (puzzle: Puzzle) => string;
  /** The latest last. */
  readonly #unsaved = new Map<Session<Puzzle, State, Move>, Unsaved>();
  readonly #baselines = new WeakMap<AnySession, Baseline>();
  /** Games that were given up and that the database may still have. */
  readonly #discarded = new Set<AnySession>();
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
    if (this.key) this.#database.writes.add(this);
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

  /** Removes games in a transaction that writes nothing, which even full storage allows. */
  async remove(ids: string[]): Promise<void> {
    for (const session of this.#unsaved.keys()) {
      if (ids.includes(session.id)) this.#unsaved.delete(session);
    }
    await this.#attempt(async () => {
      await this.#database.writes.flush();
      await this.#change((games) => Promise.all(ids.map((id) => games.remove(id))));
    });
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
    if (!this.key) return this.unsaved.find(({ summary }) => isWanted(summary))?.session;
    return this.list().then(async (summaries) => {
      for (const { id } of summaries.filter(isWanted)) {
        const session = await this.restore(id);
        if (session) return session;
      }
      return undefined;
    });
  }

  /** Gives nothing if the game is gone. One that cannot be read is set aside. */
  async restore(id: string): Promise<Session<Puzzle, State, Move> | undefined> {
    const unsaved = [...this.#unsaved.keys()].find((session) => session.id === id);
    if (unsaved) return unsaved;
    const parts = await this.#read((games) => games.read(id));
    if (parts?.head === undefined) return undefined;
    try {
      const session = Session.restore(this.#rules, assembleSave(id, parts), now);
      this.#baselines.set(session, parts.head as GameSummary);
      return session;
    } catch (failure) {
      await this.#attempt(() => this.#change((games) => games.setAside(id)));
      const isNewer = (failure as GameError).code === 'newer-save';
      const error = storageError(isNewer ? 'newer-save-set-aside' : 'save-set-aside');
      this.events.emit({ type: 'error', error });
      return undefined;
    }
  }

  /** Finds out before the player's next move whether another tab has played on. */
  async checkForConflict(session: Session<Puzzle, State, Move>): Promise<void> {
    const isOvertaken = await this.#read(async (games) => {
      const revision = await games.revision(session.id);
      return !this.#unsaved.has(session) && isStale(this.#baselines.get(session), revision);
    });
    if (isOvertaken) this.events.emit({ type: 'conflict', session, hasNewMoves: false });
  }

  async write(records: Records): Promise<() => void> {
    const games = new GameRecords(records, this.key, this.#rules.game);
    const discarded = [...this.#discarded];
    for (const session of discarded) {
      // Another tab may have played on in the game that this one has given up.
      const revision = await games.revision(session.id);
      if (revision && revision === this.#baselines.get(session)?.mark)
        await games.remove(session.id);
    }

    const outcomes: (() => void)[] = [];
    for (const [session, unsaved] of [...this.#unsaved]) {
      const describe = () => summarize(session, this.#label(session.puzzle), unsaved.updatedAt);
      const baseline = await writeGame(games, session, this.#baselines.get(session), describe);
      outcomes.push(() =>
        baseline ? this.#onSaved(session, unsaved, baseline) : this.#onConflict(session),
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

  /** Lets go of the games in memory that have nothing which the new `session` lacks. */
  #makeWayFor(session: AnySession): void {
    for (const { session: other, summary } of this.unsaved) {
      if (other.id === session.id && isBehind(session.log, summary.mark)) session.id = randomId();
      const isSpent = summary.isDisposable && !this.#baselines.has(other);
      if (isSpent || other.id === session.id) this.#unsaved.delete(other);
    }
  }

  #onSaved(session: Session<Puzzle, State, Move>, saved: Unsaved, baseline: Baseline): void {
    this.#baselines.set(session, baseline);
    // The game may have changed again while it was being written.
    if (this.#unsaved.get(session) === saved) this.#unsaved.delete(session);
  }

  #onConflict(session: Session<Puzzle, State, Move>): void {
    this.#unsaved.delete(session);
    const hasNewMoves = revisionOf(session.log) !== this.#baselines.get(session)?.mark;
    this.events.emit({ type: 'conflict', session, hasNewMoves });
  }

  #read<Value>(work: (games: GameRecords) => Promise<Value>): Promise<Value | undefined> {
    return this.#attempt(() =>
      this.#database.read((records) => work(new GameRecords(records, this.key, this.#rules.game))),
    );
  }

  #change(work: (games: GameRecords) => Promise<unknown>): Promise<unknown> {
    return this.#database.transact('readwrite', (records) =>
      work(new GameRecords(records, this.key, this.#rules.game)),
    );
  }

  /** Gives nothing without a key, or if storage fails. */
  async #attempt<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    if (!this.key) return undefined;
    try {
      return await work();
    } catch (failure) {
      this.onWriteFailure(failure);
      return undefined;
    }
  }
}
