import type { Records } from './records.js';
import type { UnsavedGame } from './summary.js';

const RETRY_MS = 3000;

/** A store that has changes for the database. */
export interface Writer {
  readonly key: string;
  /** For a store of games, those that are only in memory. */
  readonly unsaved?: UnsavedGame[];
  /** Loads what `write` needs, as a transaction would not wait for that. */
  prepare?(): Promise<unknown>;
  /** Writes the changes, and gives a function to call once the transaction is committed. */
  write(records: Records): Promise<() => void>;
  /** The transaction has failed. It will be tried again. */
  onWriteFailure(failure: unknown): void;
}

type Transact = <Value>(work: (records: Records) => Promise<Value>) => Promise<Value>;

/**
 * Writes one transaction at a time, and tries again until it succeeds. Changes that are made
 * together, such as a last move and its result, share a transaction.
 */
export class WriteQueue {
  readonly #transact: Transact;
  readonly #waiting = new Set<Writer>();
  #writing: Writer[] = [];
  #flushing = Promise.resolve();
  #retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(transact: Transact) {
    this.#transact = transact;
  }

  /** The stores with changes that the database lacks. */
  get writers(): Writer[] {
    return [...new Set([...this.#writing, ...this.#waiting])];
  }

  add(writer: Writer): void {
    this.#waiting.add(writer);
    void this.flush();
  }

  /** Resolves once every change so far has been written, or has failed to be. */
  flush(): Promise<void> {
    return (this.#flushing = this.#flushing.then(() => this.#writeWaiting()));
  }

  async #writeWaiting(): Promise<void> {
    if (this.#waiting.size === 0) return;
    clearTimeout(this.#retryTimer);
    const writers = (this.#writing = [...this.#waiting]);
    this.#waiting.clear();
    let outcomes: (() => void)[];
    try {
      for (const writer of writers) await writer.prepare?.();
      outcomes = await this.#transact((records) =>
        Promise.all(writers.map((writer) => writer.write(records))),
      );
    } catch (failure) {
      for (const writer of writers) this.#waiting.add(writer);
      this.#retryTimer = setTimeout(() => void this.flush(), RETRY_MS);
      outcomes = writers.map((writer) => () => writer.onWriteFailure(failure));
    }
    this.#writing = [];
    for (const tell of outcomes) tell();
  }
}
