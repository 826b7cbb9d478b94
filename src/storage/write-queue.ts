import { callListener } from '../core/emitter.js';
import type { GameError } from '../core/errors.js';
import { explainStorageFailure } from './errors.js';
import type { Put, Records } from './records.js';

const RETRY_MS = 3000;

/** A repository that has changes for the database. */
export interface Writer {
  /** Writes the changes, and gives a function to call once the transaction is committed. */
  write(records: Records): Promise<() => void>;
  /** Records that keep the same changes without a read, for a page that is closing. */
  lastPuts(): Put[];
}

type Transact = <Value>(work: (records: Records) => Promise<Value>) => Promise<Value>;

/**
 * Writes one transaction at a time, and tries again until it succeeds. Changes that are made
 * together, such as a last move and its result, share a transaction.
 */
export class WriteQueue {
  readonly #transact: Transact;
  readonly #onAttempt: (failure: GameError | undefined) => void;
  readonly #waiting = new Set<Writer>();
  #writing: Writer[] = [];
  #flushing = Promise.resolve();
  #retryTimer: ReturnType<typeof setTimeout> | undefined;

  /** `onAttempt` hears how each transaction went. */
  constructor(transact: Transact, onAttempt: (failure: GameError | undefined) => void) {
    this.#transact = transact;
    this.#onAttempt = onAttempt;
  }

  /** Whether the database has every change. */
  get isEmpty(): boolean {
    return this.#writing.length === 0 && this.#waiting.size === 0;
  }

  add(writer: Writer): void {
    this.#waiting.add(writer);
    void this.flush();
  }

  lastPuts(): Put[] {
    const writers = new Set([...this.#writing, ...this.#waiting]);
    return [...writers].flatMap((writer) => writer.lastPuts());
  }

  /** Resolves once every change so far has been written, or has failed to be. It never rejects. */
  flush(): Promise<void> {
    return (this.#flushing = this.#flushing.then(() => this.#writeWaiting()));
  }

  async #writeWaiting(): Promise<void> {
    if (this.#waiting.size === 0) return;
    clearTimeout(this.#retryTimer);
    const writers = (this.#writing = [...this.#waiting]);
    this.#waiting.clear();
    let onCommits: (() => void)[] = [];
    let failure: GameError | undefined;
    try {
      onCommits = await this.#transact((records) =>
        Promise.all(writers.map((writer) => writer.write(records))),
      );
    } catch (cause) {
      failure = explainStorageFailure(cause);
      for (const writer of writers) this.#waiting.add(writer);
      this.#retryTimer = setTimeout(() => void this.flush(), RETRY_MS);
    }
    this.#writing = [];
    for (const listener of [...onCommits, () => this.#onAttempt(failure)]) callListener(listener);
  }
}
