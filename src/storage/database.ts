import type { IDBPDatabase } from 'idb';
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
    const transaction = await this.#begin(mode);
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

  /** Commits without waiting for any answer, so that the write outlives a page that is closing. */
  async putAtOnce(key: IDBValidKey, value: unknown): Promise<void> {
    await this.transact('readwrite', async (records) => {
      const putting = records.put(value, key);
      records.transaction.commit();
      await putting;
    });
  }

  async #begin(mode: 'readonly' | 'readwrite') {
    const begin = async () =>
      (await (this.#connection ??= this.#open())).transaction('records', mode as 'readwrite');
    try {
      return await begin();
    } catch {
      // The browser closes connections, as iOS does in the background, and it may not say so.
      this.#connection = undefined;
      return begin();
    }
  }

  /** No version is named, since an open tab of the first release would block an upgrade. */
  async #open(): Promise<IDBPDatabase> {
    // A tag without a `storage-key` never needs it.
    const { openDB } = await import('idb');
    return openDB('playtags', undefined, {
      upgrade: (database) => database.createObjectStore('records'),
      blocking: (_current, _wanted, { target }) => (target as IDBDatabase).close(),
    });
  }
}

/** Shared by all that is on the page. It connects when it is first used. */
export const database = new Database();
