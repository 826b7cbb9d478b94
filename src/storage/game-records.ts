import { refuseNewer, SAVE_VERSION, saveError, type Entry } from '../core/saved-game.js';
import { keysUnder, readAll, type Records } from './records.js';
import { isSummary, latestFirst, revisionOf, type GameSummary } from './summary.js';

/** A stored game as its records have it, unchecked. */
export interface StoredParts {
  head: unknown;
  puzzle: unknown;
  log: unknown[];
}

/** Puts a save together for `Session.restore` to check, or throws if its parts do not agree. */
export function assembleSave(id: string, { head, puzzle, log }: StoredParts): unknown {
  refuseNewer(head);
  const isWhole = isSummary(head) && head.id === id && head.mark === revisionOf(log as Entry[]);
  if (!isWhole) throw saveError('damaged-save');
  return { ...head, puzzle, log };
}

/** The records of one game under one `storage-key`, within one transaction. See docs/formats.md. */
export class GameRecords {
  readonly #records: Records;
  readonly #scope: [storageKey: string, game: string];

  constructor(records: Records, storageKey: string, game: string) {
    this.#records = records;
    this.#scope = [storageKey, game];
  }

  /** The latest first. `unreadable` has the ids of damaged or newer ones not yet set aside. */
  async list(): Promise<{ summaries: GameSummary[]; unreadable: string[] }> {
    const [heads, asideKeys] = await Promise.all([
      readAll(this.#records, this.#key('head')),
      this.#records.getAllKeys(keysUnder(this.#key('aside'))),
    ]);
    const setAside = new Set(asideKeys.map((key) => (key as string[]).at(-1)));
    const summaries: GameSummary[] = [];
    const unreadable: string[] = [];
    for (const { key, value } of heads) {
      const id = key.at(-1)!;
      if (setAside.has(id)) continue;
      if (isSummary(value) && value.id === id) summaries.push(value);
      else unreadable.push(id);
    }
    return { summaries: summaries.sort(latestFirst), unreadable };
  }

  async isSetAside(id: string): Promise<boolean> {
    return (await this.#records.count(this.#key('aside', id))) > 0;
  }

  /** Nothing if there is no such game. An unreadable one has a revision that no log has. */
  async revision(id: string): Promise<string | undefined> {
    const head: unknown = await this.#records.get(this.#key('head', id));
    if (head === undefined) return undefined;
    return isSummary(head) ? head.mark : 'unreadable';
  }

  async read(id: string): Promise<StoredParts> {
    const [head, puzzle, chunks] = await Promise.all([
      this.#records.get(this.#key('head', id)) as Promise<unknown>,
      this.#records.get(this.#key('puzzle', id)) as Promise<unknown>,
      this.#records.getAll(keysUnder(this.#key('log', id))) as Promise<unknown[]>,
    ]);
    return { head, puzzle, log: chunks.flat() };
  }

  /** Stores a whole game, in place of any with its id. */
  async create(summary: GameSummary, puzzle: unknown, log: Entry[]): Promise<void> {
    await Promise.all([
      this.remove(summary.id),
      this.#put(puzzle, this.#key('puzzle', summary.id)),
      this.append(summary, log, 0),
    ]);
  }

  /** Writes the summary and the entries `from` an index, so a move costs the same in any game. */
  async append(summary: GameSummary, log: Entry[], from: number): Promise<void> {
    await Promise.all([
      this.#put(summary, this.#key('head', summary.id)),
      from < log.length && this.#put(log.slice(from), [...this.#key('log', summary.id), from]),
    ]);
  }

  async remove(id: string): Promise<void> {
    const parts = ['head', 'puzzle', 'log'];
    await Promise.all(parts.map((part) => this.#records.delete(keysUnder(this.#key(part, id)))));
  }

  /** Copies a game to where nothing writes, and leaves it in place for a version that can read it. */
  async setAside(id: string): Promise<void> {
    await this.#put({ byVersion: SAVE_VERSION, ...(await this.read(id)) }, this.#key('aside', id));
  }

  /** Rejects where `put` would throw, so that the requests made beside it are still awaited. */
  async #put(value: unknown, key: IDBValidKey): Promise<void> {
    await this.#records.put(value, key);
  }

  #key(part: string, ...rest: string[]): string[] {
    return [part, ...this.#scope, ...rest];
  }
}
