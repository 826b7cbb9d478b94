import { isNumber, isRecord } from '../core/checks.js';
import type { Database } from './database.js';
import { database } from './database.js';
import { keysUnder, type Records } from './records.js';
import type { Writer } from './write-queue.js';

/** Something of the player's that is no game and no result, such as a palette. */
export interface Item {
  kind: string;
  id: string;
  updatedAt: number;
  /** Unchecked: whoever knows the kind checks it. */
  value: unknown;
}

export const isItem = (value: unknown): value is Item =>
  isRecord(value) &&
  typeof value.kind === 'string' &&
  typeof value.id === 'string' &&
  isNumber(value.updatedAt);

const keyOf = (storageKey: string, { kind, id }: Pick<Item, 'kind' | 'id'>) => [
  'item',
  storageKey,
  kind,
  id,
];

/** Stores those of `items` that are new or newer, and counts them. */
export async function mergeItems(
  records: Records,
  storageKey: string,
  items: Item[],
): Promise<number> {
  let count = 0;
  for (const item of items) {
    const stored: unknown = await records.get(keyOf(storageKey, item));
    if (isItem(stored) && stored.updatedAt >= item.updatedAt) continue;
    await records.put(item, keyOf(storageKey, item));
    count++;
  }
  return count;
}

/** The items under one `storage-key`. Each stays in memory until the database has it. */
export class ItemStore implements Writer {
  readonly key: string;
  /** Why the latest changes are only in memory, if they are. */
  failure: unknown;
  readonly #database: Database;
  /** An item with no value is one to remove. */
  readonly #unsaved = new Map<string, Item>();

  constructor(key: string, database: Database) {
    this.key = key;
    this.#database = database;
  }

  /** The latest first, of one kind or of all. If storage fails, only those in memory. */
  async list(kind?: string): Promise<Item[]> {
    const range = keysUnder(kind ? ['item', this.key, kind] : ['item', this.key]);
    const stored: unknown[] = this.key
      ? await this.#database.read((records) => records.getAll(range)).catch(() => [])
      : [];
    const unchanged = stored
      .filter(isItem)
      .filter((item) => !this.#unsaved.has(String(keyOf('', item))));
    return [...unchanged, ...this.#unsaved.values()]
      .filter((item) => item.value !== undefined && item.kind === (kind ?? item.kind))
      .sort((a, b) => b.updatedAt - a.updatedAt);
  }

  /** Resolves once the database has it, or has refused it for now. */
  put(kind: string, id: string, value: unknown): Promise<void> {
    this.#unsaved.set(String(keyOf('', { kind, id })), { kind, id, updatedAt: Date.now(), value });
    if (this.key) this.#database.writes.add(this);
    return this.#database.writes.flush();
  }

  remove(kind: string, id: string): Promise<void> {
    return this.put(kind, id, undefined);
  }

  async write(records: Records): Promise<() => void> {
    const written = [...this.#unsaved];
    await Promise.all(
      written.map(async ([, item]) => {
        const key = keyOf(this.key, item);
        await (item.value === undefined ? records.delete(key) : records.put(item, key));
      }),
    );
    return () => {
      for (const [name, item] of written)
        if (this.#unsaved.get(name) === item) this.#unsaved.delete(name);
      this.failure = undefined;
    };
  }

  onWriteFailure(failure: unknown): void {
    this.failure = failure;
  }
}

const stores = new Map<string, ItemStore>();

/** The page's one store for a key. */
export function itemStore(key: string): ItemStore {
  if (!stores.has(key)) stores.set(key, new ItemStore(key, database));
  return stores.get(key)!;
}
