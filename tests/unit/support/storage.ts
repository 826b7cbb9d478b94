import 'fake-indexeddb/auto';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { rules as diskRules } from '../../../src/games/disks/rules/rules.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { database, Database } from '../../../src/storage/database.js';
import { readAll } from '../../../src/storage/records.js';

export const RULES = [mazeRules, diskRules, colorRules];

export const everything = () => database.transact('readonly', (records) => readAll(records, []));

/** Leaves the database with these records and no others. */
export const resetStorage = (entries = []) =>
  database.transact('readwrite', async (records) => {
    await records.clear();
    for (const [key, value] of entries) await records.put(value, key);
  });

/** Another tab's connection, whose writes fail as on a full disk while it `isFull`. */
export class TestDatabase extends Database {
  isFull = false;
  /** A tab that has gone writes nothing more, and tries nothing again. */
  isClosed = false;

  transact(mode, work) {
    if (this.isClosed) return new Promise(() => undefined);
    return super.transact(mode, async (records) => {
      const value = await work(records);
      if (this.isFull && mode === 'readwrite')
        throw new DOMException('No room.', 'QuotaExceededError');
      return value;
    });
  }
}
