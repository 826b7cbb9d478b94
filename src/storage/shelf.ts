import { errorsFrom, GameError } from '../core/errors.js';
import { randomId } from '../core/ids.js';
import { now } from '../core/now.js';
import type { Rules } from '../core/rules.js';
import type { Entry } from '../core/saved-game.js';
import { Session } from '../core/session.js';
import { explainStorageFailure, RETRY_MS } from './database.js';
import { headOf, lengthOf, markOf, type Head } from './head.js';
import { withSaves, type Saves } from './saves.js';

export const shelfErrors = {
  'save-set-aside': 'A saved game is damaged. It has been set aside, and you can play on.',
  'newer-save-set-aside':
    'A saved game comes from a newer version. It has been set aside, and you can play on.',
  'stale-tab': 'This game went on in another tab, so the newer progress is shown here.',
};
export const shelfError = errorsFrom(shelfErrors);

/** Playing this far in a stale tab, which only failing storage allows, makes a game of its own. */
const ENTRIES_WORTH_A_COPY = 200;

interface Stored {
  mark: string;
  length: number;
  isDisposable?: boolean;
}

/** A disposable game that is gone has only made way for another tab's, and so is not stale. */
const isStale = (stored: Stored | undefined, mark: unknown) =>
  stored && mark !== stored.mark && (mark || !stored.isDisposable);

/** A page may load an old save of a game that has gone on since. */
const isBehind = (log: Entry[], mark: unknown) =>
  mark && mark !== markOf(log.slice(0, lengthOf(mark)));

export interface ShelfKeeper<P, S, M> {
  readonly rules: Rules<P, S, M>;
  label(puzzle: P): string;
  /** Storage has failed or holds something unreadable, or with no error, works again. */
  onTrouble(error?: GameError): void;
  /** Another tab has played on in this game, or replaced it. */
  onStale(session: Session<P, S, M>, hasPlayedOn: boolean): void;
}

/**
 * An element's games. Each stays in memory until storage has it, so without a `storage-key`, or
 * while storage fails, the shelf works all the same for as long as the page does.
 */
export class Shelf<P, S, M> {
  readonly key: string;
  readonly #keeper: ShelfKeeper<P, S, M>;
  /** Games with changes that storage lacks, and when each last changed. */
  readonly #unsaved = new Map<Session<P, S, M>, number>();
  /** What storage held when this tab last read or wrote each game. */
  readonly #stored = new WeakMap<Session<P, S, M>, Stored>();
  /** Games that were given up and that storage may still have. */
  readonly #dropped = new Set<Session<P, S, M>>();
  #queue: Promise<unknown> = Promise.resolve();
  #isFlushQueued = false;
  #isFailing = false;
  #retryTimer: number | undefined;

  constructor(key: string, keeper: ShelfKeeper<P, S, M>) {
    this.key = key;
    this.#keeper = keeper;
  }

  /** Takes the game that has just come on the board. */
  takeUp(session: Session<P, S, M>): void {
    for (const other of this.#unsaved.keys()) {
      if (other.id === session.id || (!this.key && this.#headOf(other).isDisposable))
        this.#unsaved.delete(other);
    }
    this.save(session);
  }

  /** Gives a game up. Storage loses it with the next save of another. */
  drop(session: Session<P, S, M>): void {
    this.#unsaved.delete(session);
    if (this.key) this.#dropped.add(session);
  }

  save(session: Session<P, S, M>): void {
    this.#unsaved.set(session, Date.now());
    this.#flushSoon();
  }

  /** Stores a game afresh although storage no longer has it. */
  revive(session: Session<P, S, M>): void {
    this.#stored.delete(session);
    this.save(session);
  }

  /** The games that are wanted, the latest first and at most `limit` of them. */
  async find(isWanted: (head: Head) => boolean, limit = Infinity): Promise<Session<P, S, M>[]> {
    const stored = await this.#inTurn(async (saves) => {
      const { heads, unreadable } = await saves.list();
      for (const id of unreadable) await this.#restore(saves, id);
      const outdated = [...this.#unsaved.keys(), ...this.#dropped].map((session) => session.id);
      const sessions: Session<P, S, M>[] = [];
      for (const head of heads) {
        if (sessions.length >= limit || outdated.includes(head.id) || !isWanted(head)) continue;
        const session = await this.#restore(saves, head.id);
        if (session) sessions.push(session);
      }
      return sessions;
    });
    return [...this.held(isWanted), ...(stored ?? [])].slice(0, limit);
  }

  /** Those of the wanted games that are only in memory, the latest first. */
  held(isWanted: (head: Head) => boolean): Session<P, S, M>[] {
    const latestFirst = [...this.#unsaved].sort((a, b) => b[1] - a[1]).map(([session]) => session);
    return latestFirst.filter((session) => isWanted(this.#headOf(session)));
  }

  /** Finds out before the player's next move whether another tab has played on. */
  async check(session: Session<P, S, M>): Promise<void> {
    // An element that was off the page has stopped retrying.
    if (this.#unsaved.size > 0) this.#flushSoon();
    const isOvertaken = await this.#inTurn(async (saves) =>
      isStale(this.#stored.get(session), await saves.markOf(session.id)),
    );
    if (isOvertaken && !this.#unsaved.has(session)) this.#keeper.onStale(session, false);
  }

  /** Leaves no timer behind. The next change tries again. */
  stopRetrying(): void {
    clearTimeout(this.#retryTimer);
  }

  #flushSoon(): void {
    if (!this.key || this.#isFlushQueued) return;
    this.#isFlushQueued = true;
    this.#queue = this.#queue.then(async () => {
      this.#isFlushQueued = false;
      this.stopRetrying();
      for (const [session, updatedAt] of [...this.#unsaved]) {
        this.#unsaved.delete(session);
        try {
          await this.#write(session, updatedAt);
        } catch (failure) {
          if (!this.#dropped.has(session)) this.#unsaved.set(session, updatedAt);
          this.#retryTimer = setTimeout(() => this.#flushSoon(), RETRY_MS);
          return this.#fail(failure);
        }
      }
      if (this.#isFailing) this.#keeper.onTrouble();
      this.#isFailing = false;
    });
  }

  async #write(session: Session<P, S, M>, updatedAt: number): Promise<void> {
    const dropped = [...this.#dropped];
    const written = await this.#transact(async (saves) => {
      const stored = this.#stored.get(session);
      const mark = await saves.markOf(session.id);
      const isCurrent = stored && mark === stored.mark;
      if (isStale(stored, mark) && session.log.length - stored!.length < ENTRIES_WORTH_A_COPY)
        return;
      if (
        !isCurrent &&
        (stored || isBehind(session.log, mark) || (await saves.has('aside', session.id)))
      ) {
        session.id = randomId();
      }
      if (!isCurrent || dropped.length > 0) await this.#prune(saves, session.id, dropped);
      const head = this.#headOf(session, updatedAt);
      if (isCurrent) saves.append(head, stored.length, session.log.slice(stored.length));
      else saves.create(head, session.puzzle, session.log);
      return { ...head, length: session.log.length };
    });
    if (!written) {
      this.#unsaved.delete(session);
      return this.#keeper.onStale(session, markOf(session.log) !== this.#stored.get(session)?.mark);
    }
    this.#stored.set(session, written);
    for (const each of dropped) this.#dropped.delete(each);
  }

  async #prune(saves: Saves, currentId: string, dropped: Session<P, S, M>[]): Promise<void> {
    for (const { id, mark, isDisposable } of (await saves.list()).heads) {
      // Another tab may have played on in the game that this one has started over.
      const isGivenUp = dropped.some(
        (old) => old.id === id && this.#stored.get(old)?.mark === mark,
      );
      if (id !== currentId && (isDisposable || isGivenUp)) saves.remove(id);
    }
  }

  async #restore(saves: Saves, id: string): Promise<Session<P, S, M> | undefined> {
    try {
      const session = Session.restore(this.#keeper.rules, await saves.read(id), now);
      this.#stored.set(session, { mark: markOf(session.log), length: session.log.length });
      return session;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      await saves.setAside(id);
      const isNewer = error.code === 'newer-save';
      this.#keeper.onTrouble(shelfError(isNewer ? 'newer-save-set-aside' : 'save-set-aside'));
      return undefined;
    }
  }

  /** Runs `work` after the writes that are waiting, and gives nothing if storage fails. */
  #inTurn<Value>(work: (saves: Saves) => Promise<Value>): Promise<Value | void> {
    if (!this.key) return Promise.resolve();
    const turn = this.#queue
      .then(() => this.#transact(work))
      .catch((failure) => this.#fail(failure));
    this.#queue = turn;
    return turn;
  }

  #transact<Value>(work: (saves: Saves) => Promise<Value>): Promise<Value> {
    return withSaves('readwrite', this.key, this.#keeper.rules.game, work);
  }

  #fail(failure: unknown): void {
    if (!this.#isFailing) this.#keeper.onTrouble(explainStorageFailure(failure));
    this.#isFailing = true;
  }

  #headOf(session: Session<P, S, M>, updatedAt = 0): Head {
    return headOf(session, this.#keeper.label(session.puzzle), updatedAt);
  }
}
