import { openDB, type IDBPDatabase } from 'idb';
import type { Records } from './records.js';
import { WriteQueue } from './write-queue.js';

/** A tab's connection to IndexedDB. */
export class Database {
  readonly writes = new WriteQueue((work) => this.transact('readwrite', work));
  #connection: Promise<IDBPDatabase> | undefined;

  /** Runs `work` wholly or not at all, and resolves once that is certain. */
  async transact<Value>(
    mode: 'readonly' | 'readwrite',
    work: (records: Records) => Promise<Value>,
  ): Promise<Value> {
    const transaction = (await this.#connect()).transaction('records', mode as 'readwrite');
    const working = work(transaction.store).catch((failure) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? failure;
    });
    const [value] = await Promise.all([working, transaction.done]);
    return value;
  }

  /** Pending writes are flushed first, so that a read sees what this tab has done. */
  async read<Value>(work: (records: Records) => Promise<Value>): Promise<Value> {
    await this.writes.flush();
    return this.transact('readonly', work);
  }

  async #connect(): Promise<IDBPDatabase> {
    // No version is named, since an open tab of the first release would block an upgrade.
    this.#connection ??= openDB('playtags', undefined, {
      upgrade: (database) => database.createObjectStore('records'),
    });
    try {
      return await this.#connection;
    } catch (failure) {
      this.#connection = undefined;
      throw failure;
    }
  }
}

/** Shared by all that is on the page. It connects when it is first used. */
export const database = new Database();
