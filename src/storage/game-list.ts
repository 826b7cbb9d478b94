import type { Database } from './database.js';
import { assembleSave, GameRecords, type UnreadableGame } from './game-records.js';
import { withUnsaved, type GameSummary, type UnsavedGame } from './summary.js';

/** A look at all the games under one `storage-key`, whichever of the page's tags has played them. */
export class GameList {
  readonly #key: string;
  readonly #database: Database;

  constructor(key: string, database: Database) {
    this.#key = key;
    this.#database = database;
  }

  /** The latest first. If storage fails, only those in memory: the tags tell the player why. */
  async list(game: string): Promise<GameSummary[]> {
    const stored = await this.#database
      .read((records) => new GameRecords(records, this.#key, game).list())
      .catch(() => undefined);
    const unsaved = (await this.unsaved()).map(({ summary }) => summary);
    return withUnsaved(
      stored?.summaries ?? [],
      unsaved.filter((summary) => summary.game === game),
    );
  }

  /** A game for `Session.restore` to check. It throws if there is none, or if storage fails. */
  async readSave(game: string, id: string): Promise<unknown> {
    const unsaved = (await this.unsaved()).find(({ summary }) => summary.id === id);
    if (unsaved) return unsaved.session.save();
    return assembleSave(
      id,
      await this.#database.read((records) => new GameRecords(records, this.#key, game).read(id)),
    );
  }

  /** The games that are damaged or from a newer version. */
  listUnreadable(game: string): Promise<UnreadableGame[]> {
    return this.#database
      .read((records) => new GameRecords(records, this.#key, game).listUnreadable())
      .catch(() => []);
  }

  /** Whether any game or result is only in memory. */
  async hasUnsaved(): Promise<boolean> {
    await this.#database.writes.flush();
    return this.#database.writes.writers.length > 0;
  }

  /** The games that the database has refused to take. */
  async unsaved(): Promise<UnsavedGame[]> {
    const { writes } = this.#database;
    await writes.flush();
    return writes.writers.flatMap((store) =>
      store.key === this.#key ? (store.unsaved ?? []) : [],
    );
  }
}
