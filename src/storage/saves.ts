import { isRecord } from '../core/checks.js';
import { refuseNewer, SAVE_VERSION, saveError, type Entry } from '../core/saved-game.js';
import { read, readAll, transact, under } from './database.js';
import { isHead, markOf, type Head } from './head.js';

/** The games stored under one `storage-key` for one game, within one transaction. */
export class Saves {
  readonly #store: IDBObjectStore;
  readonly #place: [storageKey: string, game: string];

  constructor(store: IDBObjectStore, storageKey: string, game: string) {
    this.#store = store;
    this.#place = [storageKey, game];
  }

  /** The latest first. `unreadable` has the ids of damaged or newer ones not yet set aside. */
  async list(): Promise<{ heads: Head[]; unreadable: string[] }> {
    const [records, aside] = await Promise.all([
      readAll(this.#store, this.#key('head')),
      readAll(this.#store, this.#key('aside')),
    ]);
    const heads: Head[] = [];
    const unreadable: string[] = [];
    for (const { key, value } of records) {
      const id = key.at(-1)!;
      if (aside.some((record) => record.key.at(-1) === id)) continue;
      if (isHead(value) && value.id === id) heads.push(value);
      else unreadable.push(id);
    }
    return { heads: heads.sort((a, b) => b.updatedAt - a.updatedAt), unreadable };
  }

  async has(part: 'head' | 'aside', id: string): Promise<boolean> {
    return (await read(this.#store, this.#key(part, id))) !== undefined;
  }

  async markOf(id: string): Promise<unknown> {
    const head = await read(this.#store, this.#key('head', id));
    return isRecord(head) ? head.mark : undefined;
  }

  /** Puts a save together for `Session.restore` to check, or throws if its parts do not agree. */
  async read(id: string): Promise<unknown> {
    const { head, puzzle, log } = await this.#readParts(id);
    refuseNewer(head);
    const isWhole = isHead(head) && head.id === id && head.mark === markOf(log as Entry[]);
    if (!isWhole) throw saveError('damaged-save');
    return { ...head, puzzle, log };
  }

  /** Stores a whole game, in place of any with its id. */
  create(head: Head, puzzle: unknown, log: Entry[]): void {
    this.remove(head.id);
    this.#store.put(puzzle, this.#key('puzzle', head.id));
    this.append(head, 0, log);
  }

  /** Writes only the head and the new `entries`, so a move costs the same in a game of any size. */
  append(head: Head, from: number, entries: Entry[]): void {
    this.#store.put(head, this.#key('head', head.id));
    if (entries.length > 0) this.#store.put(entries, [...this.#key('log', head.id), from]);
  }

  remove(id: string): void {
    for (const part of ['head', 'puzzle', 'log']) this.#store.delete(under(this.#key(part, id)));
  }

  /** Copies a save to where nothing writes, and leaves it in place for a version that can read it. */
  async setAside(id: string): Promise<void> {
    const parts = await this.#readParts(id);
    this.#store.put({ byVersion: SAVE_VERSION, ...parts }, this.#key('aside', id));
  }

  async #readParts(id: string) {
    const [head, puzzle, pieces] = await Promise.all([
      read(this.#store, this.#key('head', id)),
      read(this.#store, this.#key('puzzle', id)),
      readAll(this.#store, this.#key('log', id)),
    ]);
    return { head, puzzle, log: pieces.flatMap((piece) => piece.value) };
  }

  #key(part: string, ...rest: string[]): string[] {
    return [part, ...this.#place, ...rest];
  }
}

/** Runs `work` on one game's saves, in a transaction of its own. */
export function withSaves<Value>(
  mode: IDBTransactionMode,
  storageKey: string,
  game: string,
  work: (saves: Saves) => Value | Promise<Value>,
): Promise<Value> {
  return transact(mode, (store) => work(new Saves(store, storageKey, game)));
}
