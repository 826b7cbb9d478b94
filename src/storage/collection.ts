import { Emitter } from '../core/emitter.js';
import type { MaybePromise } from '../core/maybe-promise.js';
import type { Database } from './database.js';
import { isItem, itemKey, type Item } from './items.js';
import { keysUnder, type Put, type Records } from './records.js';
import type { Writer } from './write-queue.js';

/** Runs in the transaction that has just deleted `item`. */
type AfterDelete = (records: Records, storageKey: string, item: Item) => Promise<void>;

/** The repository of one kind of item. */
export class Collection implements Writer {
  readonly changes = new Emitter();
  readonly #key: string;
  readonly #database: Database;
  readonly #kind: string;
  readonly #afterDelete: AfterDelete | undefined;
  /** By id, the latest last. An item with no value is one to delete. */
  readonly #unsaved = new Map<string, Item>();

  constructor(key: string, database: Database, kind: string, afterDelete?: AfterDelete) {
    this.#key = key;
    this.#database = database;
    this.#kind = kind;
    this.#afterDelete = afterDelete;
    database.follow(key, kind, () => this.changes.emit());
  }

  /** The latest first. If storage fails, only those in memory. */
  async list(): Promise<Item[]> {
    const range = keysUnder(['item', this.#key, this.#kind]);
    const stored: unknown[] = (await this.#read((records) => records.getAll(range))) ?? [];
    const unchanged = stored.filter(isItem).filter(({ id }) => !this.#unsaved.has(id));
    return [...[...this.#unsaved.values()].reverse(), ...unchanged]
      .filter(({ value }) => value !== undefined)
      .sort((a, b) => b.updatedAt - a.updatedAt);
  }

  /** An item's value, if there is one. What is in memory is given at once. */
  get(id: string): MaybePromise<unknown> {
    if (!this.#key || this.#unsaved.has(id)) return this.#unsaved.get(id)?.value;
    return this.#read((records) => records.get(this.#keyOf(id))).then(
      (stored: unknown) => (this.#unsaved.get(id) ?? (isItem(stored) ? stored : undefined))?.value,
    );
  }

  /** Resolves once the database has it, or has refused it for now. */
  put(id: string, value: unknown): Promise<void> {
    this.#unsaved.delete(id);
    this.#unsaved.set(id, { kind: this.#kind, id, updatedAt: Date.now(), value });
    if (this.#key) this.#database.writes.add(this);
    this.changes.emit();
    return this.#database.writes.flush();
  }

  async remove(id: string): Promise<void> {
    await this.put(id, undefined);
    // Full storage refuses the queue's transaction, but not one that only makes room.
    if (this.#database.failure && this.#unsaved.has(id))
      await this.#database.change((records) => this.#delete(records, id));
  }

  async write(records: Records): Promise<() => void> {
    const items = [...this.#unsaved.values()];
    await Promise.all(
      items.map(async (item) => {
        if (item.value === undefined) await this.#delete(records, item.id);
        else await records.put(item, this.#keyOf(item.id));
      }),
    );
    return () => {
      // An item may have changed again while it was being written.
      for (const item of items)
        if (this.#unsaved.get(item.id) === item) this.#unsaved.delete(item.id);
      this.#database.tellOtherTabs({ key: this.#key, topic: this.#kind });
    };
  }

  lastPuts(): Put[] {
    const kept = [...this.#unsaved.values()].filter(({ value }) => value !== undefined);
    return kept.map((item) => [this.#keyOf(item.id), item]);
  }

  async #read<Value>(work: (records: Records) => Promise<Value>): Promise<Value | undefined> {
    return this.#key ? this.#database.read(work) : undefined;
  }

  /** The item goes at once, so that no other write of this transaction comes to rely on it. */
  async #delete(records: Records, id: string): Promise<void> {
    const key = this.#keyOf(id);
    const [item] = await Promise.all([records.get(key) as Promise<unknown>, records.delete(key)]);
    if (isItem(item)) await this.#afterDelete?.(records, this.#key, item);
  }

  #keyOf(id: string): string[] {
    return itemKey(this.#key, this.#kind, id);
  }
}
