import type { GameError } from '../core/errors.js';
import { now } from '../core/now.js';
import { isSamePuzzle } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { runInSlices } from '../core/run-in-slices.js';
import { Session, type AnySession } from '../core/session.js';
import { broadcast, gamesChannel } from './channels.js';
import type { Database } from './database.js';
import { storageError } from './errors.js';
import { assembleSave, clockRecord, GameRecords } from './game-records.js';
import type { Records } from './records.js';
import type { GameSummary } from './summary.js';
import { hasProgress } from './summary.js';
import type { Baseline } from './write-game.js';
import { isStale, writeGame } from './write-game.js';

/** Reads, writes and removes the stored games of one element. A failure is reported, and gives nothing. */
export class SavedGames<Puzzle, State, Move> {
  readonly write = writeGame;
  readonly #rules: Rules<Puzzle, State, Move>;
  readonly #key: string;
  readonly #database: Database;
  readonly #onFailure: (failure: unknown) => void;

  constructor(
    rules: Rules<Puzzle, State, Move>,
    key: string,
    database: Database,
    onFailure: (failure: unknown) => void,
  ) {
    this.#rules = rules;
    this.#key = key;
    this.#database = database;
    this.#onFailure = onFailure;
  }

  read<Value>(work: (games: GameRecords) => Promise<Value>): Promise<Value | undefined> {
    return this.#attempt(() => this.#database.read((records) => work(this.within(records))));
  }

  /** The summary of the game that was played last, which spares a look at all the others. */
  lastPlayed(): Promise<GameSummary | undefined> {
    return this.read(async (games) => {
      const last = await games.lastPlayed();
      return last && games.summary(last.id);
    });
  }

  /** Whether storage has gone on from a game's baseline, or has progress that an untouched game lacks. */
  isOvertaken(
    session: AnySession,
    baseline: () => Baseline | undefined,
  ): Promise<boolean | undefined> {
    return this.read(async (games) => {
      if (isStale(baseline(), await games.revision(session.id))) return true;
      if (session.hasStarted) return false;
      const { summaries } = await games.list();
      return summaries.some(
        (other) =>
          hasProgress(other) &&
          other.id !== session.id &&
          isSamePuzzle(other.options, session.options),
      );
    });
  }

  /** Replays a game outside any transaction, so no move waits for it. One that fails is set aside. */
  async restore(
    id: string,
  ): Promise<
    { session: Session<Puzzle, State, Move>; baseline: Baseline } | GameError | undefined
  > {
    const parts = await this.read((games) => games.read(id));
    if (parts?.head === undefined) return undefined;
    try {
      const session = await runInSlices(
        Session.restoreInSteps(this.#rules, assembleSave(id, parts), now),
      );
      return { session, baseline: parts.head as GameSummary };
    } catch (failure) {
      await this.#change((games) => games.setAside(id));
      const isNewer = (failure as GameError).code === 'newer-save';
      return storageError(isNewer ? 'newer-save-set-aside' : 'save-set-aside');
    }
  }

  /** Its transaction writes nothing, which even full storage allows. */
  async remove(ids: string[]): Promise<void> {
    await this.#change((games) => Promise.all(ids.map((id) => games.remove(id))));
    broadcast(gamesChannel(this.#key));
  }

  saveClock(session: AnySession): void {
    const { key, value } = clockRecord(this.#key, session);
    // The next move tells the player if storage is failing.
    this.#database.putAtOnce(key, value).catch(() => undefined);
  }

  within(records: Records): GameRecords {
    return new GameRecords(records, this.#key, this.#rules.game);
  }

  #change(work: (games: GameRecords) => Promise<unknown>): Promise<unknown> {
    return this.#attempt(async () => {
      await this.#database.writes.flush();
      return this.#database.transact('readwrite', (records) => work(this.within(records)));
    });
  }

  async #attempt<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (failure) {
      this.#onFailure(failure);
      return undefined;
    }
  }
}
