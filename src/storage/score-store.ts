import { Emitter } from '../core/emitter.js';
import type { GameError } from '../core/errors.js';
import type { GameResult } from '../core/result.js';
import { broadcast, listen, resultsChannel } from './channels.js';
import type { Database } from './database.js';
import { explainStorageFailure, storageError } from './errors.js';
import type { Records } from './records.js';

import type { ResultRecords } from './result-records.js';
import type { Writer } from './write-queue.js';

export type ScoreEvent =
  { type: 'change' } | { type: 'error'; error: GameError } | { type: 'recovered' };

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

/** A board's results. An edit shows at once, and waits in memory until the database has it. */
export class ScoreStore implements Writer {
  readonly key: string;
  readonly events = new Emitter<ScoreEvent>();
  readonly #database: Database;
  readonly #unsaved: Edit[] = [];
  #results: readonly GameResult[] = Object.freeze([]);
  #channel: BroadcastChannel | undefined;
  #reading = Promise.resolve();
  #code: { ResultRecords: typeof ResultRecords } | undefined;
  #isFailing = false;
  #hasUnreadable = false;

  constructor(key: string, database: Database) {
    this.key = key;
    this.#database = database;
  }

  /** Oldest first. */
  get results(): readonly GameResult[] {
    return this.#results;
  }

  add(...results: GameResult[]): void {
    this.#edit({ add: results });
  }

  remove(isMeant: (result: GameResult) => boolean): void {
    this.#edit({ remove: isMeant });
  }

  /** Reads the stored results, and follows what other boards and tabs store under the same key. */
  open(): void {
    if (!this.key || this.#channel) return;
    this.#channel = listen(resultsChannel(this.key), () => this.#reload());
    this.#reload();
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
  }

  /** Settles when storage has been written and read as far as it can be. */
  async whenSettled(): Promise<void> {
    await this.#database.writes.flush();
    await this.#reading;
  }

  /** The code for the database loads only where there is a key. */
  async prepare(): Promise<(records: Records) => ResultRecords> {
    const { ResultRecords } = (this.#code ??= await import('./result-records.js'));
    return (records) => new ResultRecords(records, this.key);
  }

  async write(records: Records): Promise<() => void> {
    const stored = (await this.prepare())(records);
    const edits = [...this.#unsaved];
    for (const edit of edits) {
      if ('add' in edit) await Promise.all(edit.add.map((result) => stored.add(result)));
      else await stored.remove(edit.remove);
    }
    return () => {
      this.#unsaved.splice(0, edits.length);
      // A channel does not hear itself, which spares this board reading what it has just written.
      if (this.#channel) this.#channel.postMessage(null);
      else broadcast(resultsChannel(this.key));
      if (this.#isFailing) this.#reload();
    };
  }

  onWriteFailure(failure: unknown): void {
    if (this.#isFailing) return;
    this.#isFailing = true;
    this.events.emit({ type: 'error', error: explainStorageFailure(failure) });
  }

  #edit(edit: Edit): void {
    this.#show(applyEdits(this.#results, [edit]));
    if (!this.key) return;
    this.#unsaved.push(edit);
    this.#database.writes.add(this);
  }

  #reload(): void {
    this.#reading = this.#reading
      .then(() => this.#read())
      .catch((failure) => this.onWriteFailure(failure));
  }

  async #read(): Promise<void> {
    const within = await this.prepare();
    const { results, unreadableCount } = await this.#database.read((records) =>
      within(records).list(),
    );
    this.#show(applyEdits(results, this.#unsaved));
    if (this.#isFailing && this.#unsaved.length === 0) {
      this.#isFailing = false;
      this.events.emit({ type: 'recovered' });
    }
    if (unreadableCount > 0 && !this.#hasUnreadable) {
      this.events.emit({ type: 'error', error: storageError('results-set-aside') });
    }
    this.#hasUnreadable = unreadableCount > 0;
  }

  #show(results: readonly GameResult[]): void {
    this.#results = results;
    this.events.emit({ type: 'change' });
  }
}
