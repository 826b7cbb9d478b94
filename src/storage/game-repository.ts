import { callListener, Emitter } from '../core/emitter.js';
import type { GameError } from '../core/errors.js';
import type { MaybePromise } from '../core/maybe-promise.js';
import { now } from '../core/now.js';
import { isSamePuzzle, puzzleKey } from '../core/options.js';
import type { AnyRules } from '../core/rules.js';
import { runInSlices } from '../core/run-in-slices.js';
import { saveError, type SavedGame, type SavedView } from '../core/saved-game.js';
import { Session, type AnySession } from '../core/session.js';
import { clockRecord } from './clock-record.js';
import type { Database } from './database.js';
import { storageError } from './errors.js';
import { assembleSave, GameRecords, storedKinds } from './game-records.js';
import { hasOwnPicture, PICTURE_KIND } from './own-pictures.js';
import type { Put, Records } from './records.js';
import {
  hasProgress,
  latestFirst,
  lengthOf,
  progressFirst,
  revisionOf,
  startsWith,
  summarize,
  type GameSummary,
} from './summary.js';
import type { UnreadableGame } from './unreadable.js';
import { isStale, writeGame, type Baseline, type Written } from './write-game.js';
import type { Writer } from './write-queue.js';

export type GamesChange =
  | { type: 'played' }
  /** An import, a deletion or an upgrade has changed games that may be on a board. */
  | { type: 'replaced' }
  | { type: 'set-aside'; game: string; error: GameError };

/** What a write has found out that the board must follow. */
export type SaveOutcome =
  /** This puzzle's solution was shown in an earlier game. */
  | { type: 'revealed' }
  /** The game has gone on or been removed elsewhere, and nothing was written. */
  | { type: 'overtaken' }
  /** Its id was taken, so `copy` has its moves. With `isBehind`, the stored game has more. */
  | { type: 'copied'; copy: AnySession; isBehind: boolean };

export type UnsavedGame = { session: AnySession; summary: GameSummary };

/** Each change makes a new one, so that a write can tell whether it is still the latest. */
interface SaveRequest {
  updatedAt: number;
  onOutcome: (outcome: SaveOutcome) => void;
}

/** Whether `other` is the same game as `session`, at the same or an earlier stage. */
const includes = (session: AnySession, other: AnySession) =>
  other.id === session.id && startsWith(session.log, other.log);

/** The saved games of every kind. A game's id never changes, and no move is ever written over. */
export class GameRepository implements Writer {
  readonly changes = new Emitter<GamesChange>();
  readonly #key: string;
  readonly #database: Database;
  /** The latest last. */
  readonly #unsaved = new Map<AnySession, SaveRequest>();
  readonly #baselines = new WeakMap<AnySession, Baseline>();
  /** Games that were given up and that the database may still have. */
  readonly #discarded = new Set<AnySession>();
  /** The latest revision of each game that this page has saved. Unlike storage, it answers at once. */
  readonly #revisions = new Map<string, string>();
  /** The puzzles whose solution is known to have been shown, by `puzzleKey`. */
  readonly #revealedPuzzles = new Set<string>();
  readonly #lastViews = new Map<string, SavedView | undefined>();

  constructor(key: string, database: Database) {
    this.#key = key;
    this.#database = database;
    database.follow(key, 'moves', () => this.changes.emit({ type: 'played' }));
    database.follow(key, 'games', () => this.changes.emit({ type: 'replaced' }));
  }

  /** The games that are only in memory, the latest first. */
  get unsaved(): UnsavedGame[] {
    return [...this.#unsaved]
      .reverse()
      .map(([session, { updatedAt }]) => ({ session, summary: summarize(session, updatedAt) }));
  }

  /** The latest first, of one kind or of all. If storage fails, only those in memory. */
  async list(game?: string): Promise<GameSummary[]> {
    const stored = await this.#readKinds(game, async (games) => (await games.list()).summaries);
    return this.#withUnsaved(stored.sort(latestFirst), game);
  }

  /** The games that are damaged or from a newer version. */
  listUnreadable(): Promise<UnreadableGame[]> {
    return this.#readKinds(undefined, (games) => games.listUnreadable());
  }

  /** A save for `restoreStored` to check. It throws if there is none. */
  async readSave(game: string, id: string): Promise<SavedGame> {
    const parts = await this.#read(game, (games) => games.read(id));
    const unsaved = this.#findUnsaved(id);
    if (unsaved) return unsaved.save();
    if (!parts) throw this.#database.failure ?? saveError('damaged-save');
    return assembleSave(id, parts);
  }

  /** The latest game that is wanted, ready to play. Without a key it answers at once. */
  findLatest(
    rules: AnyRules,
    isWanted: (summary: GameSummary) => boolean,
  ): MaybePromise<AnySession | undefined> {
    if (this.#key) return this.#findStored(rules, isWanted);
    const found = this.unsaved.find(
      ({ summary }) => summary.game === rules.game && isWanted(summary),
    );
    return found?.session;
  }

  /** The view of the game that was played last, once `findLatest` has asked storage. */
  lastView(game: string): SavedView | undefined {
    return this.#lastViews.get(game);
  }

  /** Notes that the puzzle's solution has been shown. It is stored with the game's next save. */
  reveal({ options }: AnySession): void {
    this.#revealedPuzzles.add(puzzleKey(options));
  }

  /** Whether the solution has been shown. What storage knows is learned with a game's first write. */
  isRevealed({ options }: AnySession): boolean {
    return this.#revealedPuzzles.has(puzzleKey(options));
  }

  /** Whether this page has seen the game go further or another way, as after an old save. */
  isIdTaken({ id, log }: AnySession): boolean {
    const revision = this.#revisions.get(id);
    return revision !== undefined && revision !== revisionOf(log.slice(0, lengthOf(revision)));
  }

  /** Whether storage has gone on with a game, or has progress that an untouched game lacks. */
  async isOvertaken(session: AnySession): Promise<boolean> {
    const { id, rules, options } = session;
    const isOvertaken = await this.#read(rules.game, async (games) => {
      const revision = await games.revision(id);
      if (isStale(this.#baselines.get(session), revision)) return true;
      if (session.hasStarted) return false;
      return (await games.list()).summaries.some(
        (other) => hasProgress(other) && other.id !== id && isSamePuzzle(other.options, options),
      );
    });
    return isOvertaken === true && !this.#unsaved.has(session);
  }

  async isPictureDeleted({ rules, puzzle }: AnySession): Promise<boolean> {
    return (await this.#read(rules.game, (games) => games.isPictureDeleted(puzzle))) === true;
  }

  save(session: AnySession, onOutcome: SaveRequest['onOutcome']): void {
    if (!this.#unsaved.delete(session)) this.#makeWayFor(session);
    this.#unsaved.set(session, { updatedAt: Date.now(), onOutcome });
    this.#revisions.set(session.id, revisionOf(session.log));
    if (!session.outcome && session.rules.showsSolution?.(session.view, session.state))
      this.reveal(session);
    if (this.#key) this.#database.writes.add(this);
    this.changes.emit({ type: 'played' });
  }

  /** Stores the time since the last move, and any moves that are still being written. */
  saveClock(session: AnySession): void {
    if (this.#key) this.#database.putAtOnce([this.#clockPut(session)]);
  }

  /** Makes a game the latest, and so the one that opens where its puzzle has several. */
  async bringForward({ game, id }: Pick<GameSummary, 'game' | 'id'>): Promise<void> {
    if (!this.#key) return;
    await this.#database.change((records) => this.#within(records, game).bringForward(id));
  }

  /** Gives a game up. The database loses it with the next save of another. */
  discard(session: AnySession): void {
    for (const other of this.#unsaved.keys())
      if (includes(session, other)) this.#unsaved.delete(other);
    if (!session.outcome) this.#revisions.delete(session.id);
    if (this.#key) this.#discarded.add(session);
  }

  async remove(games: Pick<GameSummary, 'game' | 'id'>[]): Promise<void> {
    for (const session of this.#unsaved.keys())
      if (games.some(({ id }) => id === session.id)) this.#unsaved.delete(session);
    if (!this.#key) return this.changes.emit({ type: 'replaced' });
    await this.#database.change((records) =>
      Promise.all(games.map(({ game, id }) => this.#within(records, game).remove(id))),
    );
    this.#database.tellAllTabs({ key: this.#key, topic: 'games' });
  }

  async write(records: Records): Promise<() => void> {
    const discarded = [...this.#discarded];
    for (const session of discarded) {
      const games = this.#within(records, session.rules.game);
      // Another tab may have played on in the game that this one has given up.
      const revision = await games.revision(session.id);
      if (revision && revision === this.#baselines.get(session)?.mark)
        await games.remove(session.id);
    }

    const onCommits: (() => void)[] = [];
    for (const [session, unsaved] of [...this.#unsaved]) {
      const games = this.#within(records, session.rules.game);
      const baseline = this.#baselines.get(session);
      const written = await writeGame(games, session, baseline, this.isRevealed(session));
      onCommits.push(() => this.#onWritten(session, unsaved, written));
    }

    return () => {
      for (const session of discarded) this.#discarded.delete(session);
      onCommits.forEach(callListener);
      this.#database.tellOtherTabs({ key: this.#key, topic: 'moves' });
    };
  }

  lastPuts(): Put[] {
    const stored = [...this.#unsaved.keys()].filter((session) => this.#baselines.has(session));
    return stored.map((session) => this.#clockPut(session));
  }

  #clockPut(session: AnySession): Put {
    const key = ['clock', this.#key, session.rules.game, session.id];
    return [key, clockRecord(session, this.#baselines.get(session)?.mark)];
  }

  #onWritten(session: AnySession, saved: SaveRequest, written: Written): void {
    // The game may have changed again while it was being written.
    const latest = this.#unsaved.get(session);
    if (latest === saved) this.#unsaved.delete(session);
    if (written.plan === 'skip') return saved.onOutcome({ type: 'overtaken' });

    const { plan, summary, wasRevealed } = written;
    if (wasRevealed) this.reveal(session);
    if (plan !== 'append' && hasOwnPicture(session.puzzle))
      this.#database.tellAllTabs({ key: this.#key, topic: PICTURE_KIND });
    if (summary.id === session.id) {
      this.#baselines.set(session, summary);
      if (wasRevealed && !session.isAssisted) saved.onOutcome({ type: 'revealed' });
      return;
    }
    const copy = session.copy({ id: summary.id });
    this.#baselines.set(copy, summary);
    if (this.#unsaved.delete(session)) this.save(copy, () => undefined);
    saved.onOutcome({ type: 'copied', copy, isBehind: plan === 'spare' });
  }

  /** Lets go of unsaved games that have nothing which the new `session` lacks. */
  #makeWayFor(session: AnySession): void {
    for (const { session: other, summary } of this.unsaved) {
      const isSpent =
        summary.game === session.rules.game && summary.isDisposable && !this.#baselines.has(other);
      if (isSpent || includes(session, other)) this.#unsaved.delete(other);
    }
  }

  async #findStored(
    rules: AnyRules,
    isWanted: (summary: GameSummary) => boolean,
  ): Promise<AnySession | undefined> {
    const { game } = rules;
    const stored = await this.#read(game, async (games) => {
      const last = await games.lastPlayed();
      return last && games.summary(last.id);
    });
    const [last] = this.#withUnsaved(stored ? [stored] : [], game);
    this.#lastViews.set(game, last?.view);
    const likely =
      last && hasProgress(last) && isWanted(last) && (await this.#restore(rules, last.id));
    if (likely) return likely;

    const { summaries = [], unreadable = [] } =
      (await this.#read(game, (games) => games.list())) ?? {};
    // Restoring an unreadable game fails, which sets it aside and tells the player.
    for (const id of unreadable) await this.#restore(rules, id);
    for (const { id } of progressFirst(this.#withUnsaved(summaries, game).filter(isWanted))) {
      const session = await this.#restore(rules, id);
      if (session) return session;
    }
    return undefined;
  }

  /** Replays a game outside any transaction, so no move waits for it. One that fails is set aside. */
  async #restore(rules: AnyRules, id: string): Promise<AnySession | undefined> {
    const { game } = rules;
    const parts = await this.#read(game, (games) => games.read(id));
    // An unsaved game is replayed too, as the tag that has played it may still have it.
    const unsaved = this.#findUnsaved(id);
    if (!unsaved && parts?.head === undefined) return undefined;
    const baseline = unsaved ? this.#baselines.get(unsaved) : (parts!.head as Baseline);
    // A game whose code cannot be fetched is not damaged, so that failure goes to the caller.
    await rules.prepare?.(parts?.puzzle);
    try {
      const saved = unsaved?.save() ?? assembleSave(id, parts!);
      const session = await runInSlices(
        Session.restoreInSteps(rules, saved, now, { isTrusted: true }),
      );
      if (baseline) this.#baselines.set(session, baseline);
      return session;
    } catch (failure) {
      await this.#database.change((records) => this.#within(records, game).setAside(id));
      const isNewer = (failure as GameError).code === 'newer-save';
      const error = storageError(isNewer ? 'newer-save-set-aside' : 'save-set-aside');
      return void this.changes.emit({ type: 'set-aside', game, error });
    }
  }

  #findUnsaved(id: string): AnySession | undefined {
    return [...this.#unsaved.keys()].reverse().find((session) => session.id === id);
  }

  /** The unsaved games, and then the `stored` ones that they have not replaced. */
  #withUnsaved(stored: GameSummary[], game: string | undefined): GameSummary[] {
    const unsaved = this.unsaved
      .filter(({ session }) => session === this.#findUnsaved(session.id))
      .map(({ summary }) => summary)
      .filter((summary) => summary.game === (game ?? summary.game));
    const replaced = new Set([...unsaved, ...this.#discarded].map(({ id }) => id));
    return [...unsaved, ...stored.filter(({ id }) => !replaced.has(id))];
  }

  async #read<Value>(
    game: string,
    work: (games: GameRecords) => Promise<Value>,
  ): Promise<Value | undefined> {
    if (!this.#key) return undefined;
    return this.#database.read((records) => work(this.#within(records, game)));
  }

  /** Joins the lists of every kind of game, or gives that of one. */
  async #readKinds<Value>(
    game: string | undefined,
    list: (games: GameRecords) => Promise<Value[]>,
  ): Promise<Value[]> {
    if (!this.#key) return [];
    const lists = await this.#database.read(async (records) => {
      const kinds = game ? [game] : await storedKinds(records, this.#key);
      return Promise.all(kinds.map((kind) => list(this.#within(records, kind))));
    });
    return lists?.flat() ?? [];
  }

  #within(records: Records, game: string): GameRecords {
    return new GameRecords(records, this.#key, game);
  }
}
