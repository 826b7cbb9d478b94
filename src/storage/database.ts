import type { IDBPDatabase } from 'idb';
import { Emitter } from '../core/emitter.js';
import type { GameError } from '../core/errors.js';
import { connect } from './connect.js';
import { explainStorageFailure, storageError } from './errors.js';
import { abort, complete, STORE, type Put, type Records } from './records.js';
import { WriteQueue } from './write-queue.js';

type Operation<Value> = (records: Records) => Promise<Value>;

/** What has changed: `moves`, `games`, `results` or a kind of item. An absent field stands for all. */
export interface News {
  key?: string;
  topic?: string;
}

/** A tab's way to IndexedDB and to the other tabs. It connects when it is first used. */
export class Database {
  readonly writes = new WriteQueue(
    (work) => this.transact('readwrite', work),
    (failure) => this.#setFailure(failure),
  );
  /** Why saving does not work, for as long as it does not. */
  failure: GameError | undefined;
  readonly failureChanges = new Emitter();
  readonly #news = new Emitter<News>();
  readonly #unfinished = new Set<Records>();
  #connection: Promise<IDBPDatabase> | undefined;
  #isBlocked = false;
  #channel: BroadcastChannel | undefined;

  /** Runs `work` wholly or not at all, and resolves once that is certain. */
  async transact<Value>(mode: 'readonly' | 'readwrite', work: Operation<Value>): Promise<Value> {
    const records = await this.#begin(mode);
    this.#unfinished.add(records);
    return complete(records, work(records)).finally(() => this.#unfinished.delete(records));
  }

  /** Sees all that this tab has saved. If storage fails it gives nothing, and `failure` says why. */
  async read<Value>(work: Operation<Value>): Promise<Value | undefined> {
    await this.writes.flush();
    try {
      const value = await this.transact('readonly', work);
      if (this.writes.isEmpty) this.#setFailure(undefined);
      return value;
    } catch (failure) {
      return void this.#setFailure(explainStorageFailure(failure));
    }
  }

  /** Connects now, so that the first read need not wait for it. */
  async warmUp(): Promise<void> {
    await this.read(() => Promise.resolve());
  }

  /** Writes in a transaction of its own, which is not tried again. Full storage allows deletions. */
  async change(work: Operation<unknown>): Promise<void> {
    await this.writes.flush();
    await this.transact('readwrite', work).catch((failure) =>
      this.#setFailure(explainStorageFailure(failure)),
    );
  }

  /**
   * Commits without waiting for any answer, so that the write outlives a page that is closing. A
   * failure is left for the next ordinary write to report.
   */
  putAtOnce(puts: Put[]): void {
    if (puts.length === 0) return;
    this.transact('readwrite', async (records) => {
      const putting = Promise.all(puts.map(([key, value]) => records.put(value, key)));
      records.transaction.commit();
      await putting;
    }).catch(() => undefined);
  }

  /** Calls `listener` on news of these records, from another tab or from `tellAllTabs`. */
  follow(key: string, topic: string, listener: () => void): void {
    if (!key) return;
    this.#news.subscribe((news) => {
      if ((news.key ?? key) === key && (news.topic ?? topic) === topic) listener();
    });
  }

  tellOtherTabs(news: News): void {
    this.#channel?.postMessage(news);
  }

  tellAllTabs(news: News): void {
    this.tellOtherTabs(news);
    this.#news.emit(news);
  }

  /** A closing page cannot finish a transaction, so what is unsaved is put at once in its place. */
  readonly #onPageHide = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) return;
    this.#unfinished.forEach(abort);
    this.putAtOnce(this.writes.lastPuts());
  };

  async #begin(mode: 'readonly' | 'readwrite'): Promise<Records> {
    const begin = async () =>
      (await (this.#connection ??= this.#connect())).transaction([STORE], mode).objectStore(STORE);
    try {
      return (await begin()) as Records;
    } catch (failure) {
      if (this.#isBlocked) throw failure;
      // The browser closes connections, as iOS does in the background, and it may not say so.
      this.#connection = undefined;
      return (await begin()) as Records;
    }
  }

  /** Rejects as soon as an old tab blocks the way, so that the player can play meanwhile. */
  #connect(): Promise<IDBPDatabase> {
    return new Promise((resolve, reject) => {
      globalThis.addEventListener?.('pagehide', this.#onPageHide);
      this.#channel ??= new BroadcastChannel('playtags/news');
      this.#channel.onmessage = ({ data }) => this.#news.emit(data as News);
      const connecting = connect(() => {
        this.#isBlocked = true;
        reject(storageError('storage-old-tab'));
      });
      void connecting.then(resolve, reject).then(() => {
        if (!this.#isBlocked) return;
        this.#isBlocked = false;
        this.#connection = connecting;
        void this.warmUp().then(() => this.#news.emit({}));
      });
    });
  }

  #setFailure(failure: GameError | undefined): void {
    if (failure?.code === this.failure?.code) return;
    this.failure = failure;
    this.failureChanges.emit();
  }
}
