import 'fake-indexeddb/auto';
import { runAtOnce } from '../../../src/core/work.js';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { rules as diskRules } from '../../../src/games/disks/rules/rules.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { checkGame } from '../../../src/storage/backup/checked-game.js';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { database, Database } from '../../../src/storage/database.js';
import { readAll } from '../../../src/storage/records.js';

export const RULES = [mazeRules, diskRules, colorRules];

export const everything = () => database.transact('readonly', (records) => readAll(records, []));

const openTabs = new Set();

/** Closes every tab, and leaves the database with these records and no others. */
export function resetStorage(entries = []) {
  for (const tab of openTabs) tab.isClosed = true;
  openTabs.clear();
  return database.transact('readwrite', async (records) => {
    await records.clear();
    for (const [key, value] of entries) await records.put(value, key);
  });
}

/** Takes the games of a backup that `collectBackup` has made. */
export function importGames(connection, { games = [], results = [] } = {}) {
  const checked = games.map((game) => runAtOnce(checkGame(game, RULES)));
  return mergeBackup(connection, 'app', { games: checked, results, unreadable: [] });
}

/** Another tab's connection, whose writes fail as on a full disk while it `isFull`. */
export class TestDatabase extends Database {
  isFull = false;
  /** A tab that has gone writes nothing more, and tries nothing again. */
  isClosed = false;

  transactionCount = 0;
  #latest;

  /** As a browser does to a tab in the background, with no event to say so. */
  dropConnection() {
    this.#latest?.close();
  }

  transact(mode, work) {
    if (this.isClosed) return new Promise(() => undefined);
    openTabs.add(this);
    this.transactionCount++;
    return super.transact(mode, async (records) => {
      this.#latest = records.transaction.db;
      const value = await work(records);
      if (this.isFull && mode === 'readwrite')
        throw new DOMException('No room.', 'QuotaExceededError');
      return value;
    });
  }
}
