import { Emitter } from '../core/emitter.js';
import type { GameResult } from '../core/result.js';
import type { Database } from './database.js';
import type { Put, Records } from './records.js';
import { resultRecord, ResultRecords } from './result-records.js';
import type { Writer } from './write-queue.js';

type Edit = { add: GameResult[] } | { remove: (result: GameResult) => boolean };

function applyEdits(results: readonly GameResult[], edits: Edit[]): readonly GameResult[] {
  const byId = new Map(results.map((result) => [result.id, result]));
  for (const edit of edits) {
    if ('add' in edit) {
      for (const result of edit.add) if (!byId.has(result.id)) byId.set(result.id, result);
    } else {
      for (const [id, result] of byId) if (edit.remove(result)) byId.delete(id);
    }
  }
  return Object.freeze([...byId.values()].sort((a, b) => a.endedAt - b.endedAt));
}

/** Every result. None is ever dropped unasked, as streaks and stars are worked out from them. */
export class ResultRepository implements Writer {
  readonly changes = new Emitter();
  /** Oldest first. The stored ones are among them once `ready` has resolved. */
  all: readonly GameResult[] = Object.freeze([]);
  /** Some stored results are damaged or from a newer version. They are kept, but not in `all`. */
  hasUnreadable = false;
  readonly #key: string;
  readonly #database: Database;
  readonly #unsaved: Edit[] = [];
  /** Absent until someone has asked for the stored results. */
  #reading: Promise<void> | undefined;
  #hasReadFailed = false;

  constructor(key: string, database: Database) {
    this.#key = key;
    this.#database = database;
    database.follow(key, 'results', () => this.#readAgain());
    database.failureChanges.subscribe(() => {
      if (this.#hasReadFailed && !database.failure) this.#readAgain();
    });
  }

  /** Resolves once `all` has the stored results, or storage has failed. The first use reads them. */
  get ready(): Promise<void> {
    return (this.#reading ??= this.#read());
  }

  async read(): Promise<readonly GameResult[]> {
    await this.ready;
    return this.all;
  }

  /** The first result with an id is the one that counts. */
  add(...results: GameResult[]): void {
    this.#edit({ add: results });
  }

  remove(isMeant: (result: GameResult) => boolean): void {
    this.#edit({ remove: isMeant });
  }

  /** Resolves when storage has been written and read as far as it can be. */
  async whenSettled(): Promise<void> {
    await this.#database.writes.flush();
    await this.ready;
  }

  async write(records: Records): Promise<() => void> {
    const stored = new ResultRecords(records, this.#key);
    const edits = [...this.#unsaved];
    for (const edit of edits) {
      if ('add' in edit) await Promise.all(edit.add.map((result) => stored.add(result)));
      else await stored.remove(edit.remove);
    }
    return () => {
      this.#unsaved.splice(0, edits.length);
      this.#database.tellOtherTabs({ key: this.#key, topic: 'results' });
    };
  }

  lastPuts(): Put[] {
    const added = this.#unsaved.flatMap((edit) => ('add' in edit ? edit.add : []));
    // One that is not in `all` has been removed again, or is not the first with its id.
    return added
      .filter((result) => this.all.includes(result))
      .map((result) => resultRecord(this.#key, result));
  }

  #edit(edit: Edit): void {
    this.all = applyEdits(this.all, [edit]);
    if (this.#key) {
      this.#unsaved.push(edit);
      this.#database.writes.add(this);
    }
    this.changes.emit();
  }

  #readAgain(): void {
    this.#reading &&= this.#reading.then(() => this.#read());
  }

  async #read(): Promise<void> {
    if (!this.#key) return;
    const stored = await this.#database.read((records) =>
      new ResultRecords(records, this.#key).list(),
    );
    this.#hasReadFailed = !stored;
    if (!stored) return;
    this.all = applyEdits(stored.results, this.#unsaved);
    this.hasUnreadable = stored.unreadableCount > 0;
    this.changes.emit();
  }
}
