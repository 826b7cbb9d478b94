import type { GameError } from '../core/errors.js';
import type { GameResult } from '../core/result.js';
import { explainStorageFailure, RETRY_MS, transact } from '../storage/database.js';
import {
  announceResults,
  readResults,
  removeResult,
  resultsChannel,
  writeResult,
} from '../storage/results.js';
import { scoreBoardError } from './messages.js';

/** A result to add, or a test for the results to remove. */
type Change = GameResult | ((result: GameResult) => boolean);

export interface LedgerKeeper {
  onChange(): void;
  /** Storage has failed or holds something unreadable, or with no error, works again. */
  onTrouble(error?: GameError): void;
}

function applied(results: readonly GameResult[], changes: Change[]): readonly GameResult[] {
  const byId = new Map(results.map((result) => [result.id, result]));
  for (const change of changes) {
    if (typeof change === 'function')
      byId.forEach((result, id) => change(result) && byId.delete(id));
    else if (!byId.has(change.id)) byId.set(change.id, change);
  }
  return Object.freeze([...byId.values()].sort((a, b) => a.endedAt - b.endedAt));
}

/** A board's results. A change shows at once, and waits in memory until storage has it. */
export class Ledger {
  readonly key: string;
  /** Oldest first. */
  results: readonly GameResult[] = Object.freeze([]);
  /** Settles when storage has been read and written as far as it can be. */
  settled = Promise.resolve();
  readonly #keeper: LedgerKeeper;
  readonly #unsaved: Change[] = [];
  #channel: BroadcastChannel | undefined;
  #retryTimer: number | undefined;
  #trouble: string | undefined;

  constructor(key: string, keeper: LedgerKeeper) {
    this.key = key;
    this.#keeper = keeper;
  }

  /** Starts to follow what other boards and tabs store under the same key. */
  open(): void {
    if (!this.key || this.#channel) return;
    this.#channel = new BroadcastChannel(resultsChannel(this.key));
    this.#channel.onmessage = () => this.#syncSoon();
    this.#syncSoon();
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
    clearTimeout(this.#retryTimer);
  }

  change(changes: Change[]): void {
    this.results = applied(this.results, changes);
    this.#keeper.onChange();
    if (!this.key) return;
    this.#unsaved.push(...changes);
    if (this.#unsaved.length === changes.length || this.#trouble) this.#syncSoon();
  }

  #syncSoon(): void {
    this.settled = this.settled.then(() => this.#sync());
  }

  async #sync(): Promise<void> {
    clearTimeout(this.#retryTimer);
    const changes = [...this.#unsaved];
    try {
      const { results, unreadableCount } = await transact('readwrite', (store) =>
        this.#store(store, changes),
      );
      this.#unsaved.splice(0, changes.length);
      this.results = applied(results, this.#unsaved);
      this.#keeper.onChange();
      this.#report(unreadableCount > 0 ? scoreBoardError('results-set-aside') : undefined);
    } catch (failure) {
      if (this.#channel && changes.length > 0)
        this.#retryTimer = setTimeout(() => this.#syncSoon(), RETRY_MS);
      return this.#report(explainStorageFailure(failure));
    }
    if (changes.length > 0) this.#announce();
    if (this.#unsaved.length > 0) await this.#sync();
  }

  async #store(store: IDBObjectStore, changes: Change[]) {
    const { results: before, ids, unreadableCount } = await readResults(store, this.key);
    const results = applied(before, changes);
    const kept = new Set(results);
    for (const result of before) {
      if (!kept.has(result) && ids.delete(result.id)) removeResult(store, this.key, result.id);
    }
    // `ids` has the unreadable records too, which must not be overwritten.
    for (const result of results) if (!ids.has(result.id)) writeResult(store, this.key, result);
    return { results, unreadableCount };
  }

  /** A channel does not hear itself, which spares this board reading what it has just written. */
  #announce(): void {
    if (this.#channel) this.#channel.postMessage(null);
    else announceResults(this.key);
  }

  #report(error?: GameError): void {
    if (error?.code !== this.#trouble) this.#keeper.onTrouble(error);
    this.#trouble = error?.code;
  }
}
