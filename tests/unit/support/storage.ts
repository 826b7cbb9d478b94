import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { runAtOnce } from '../../../src/core/work.js';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { rules as diskRules } from '../../../src/games/disks/rules/rules.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { checkGame } from '../../../src/storage/backup/checked-game.js';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { Database } from '../../../src/storage/database.js';
import { readAll } from '../../../src/storage/records.js';
import { Stores } from '../../../src/storage/stores.js';

export const RULES = [mazeRules, diskRules, colorRules];

const channels = new Set();
const openTabs = new Set();

/** Node's own channels would reach the tabs of earlier tests, and of tests in other threads. */
globalThis.BroadcastChannel = class {
  constructor(name) {
    channels.add(Object.assign(this, { name }));
  }
  postMessage(data) {
    for (const other of channels.has(this) ? channels : [])
      if (other !== this && other.name === this.name)
        setImmediate(() => channels.has(other) && other.onmessage?.({ data }));
  }
  close() {
    channels.delete(this);
  }
};

/** One tab's connection, whose writes fail as on a full disk while it `isFull`. */
export class TestDatabase extends Database {
  isFull = false;
  /** A tab that has gone writes nothing more, and tries nothing again. */
  isClosed = false;

  transactionCount = 0;
  #latest;
  #stores = new Map();

  /** What `openStores` gives in this tab. */
  storesFor = (key) => {
    if (!key) return new Stores('', new Database());
    if (!this.#stores.has(key)) this.#stores.set(key, new Stores(key, this));
    return this.#stores.get(key);
  };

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

/** The app's stores in a tab that has just been opened. */
export const openTab = () => new TestDatabase().storesFor('app');

export const everything = () =>
  new TestDatabase().transact('readonly', (records) => readAll(records, []));

export const changeRecords = (work) => new TestDatabase().transact('readwrite', work);

/** Writes records as the first two releases do, and gives the connection, which is still open. */
export async function writeOldRecords(entries) {
  const connection = await openDB('playtags', undefined, {
    upgrade: (database) => database.createObjectStore('records'),
  });
  for (const [key, value] of entries) await connection.put('records', value, key);
  return connection;
}

/** Closes every tab, and leaves no database, or one of version 1 with these records. */
export async function resetStorage(oldRecords?) {
  for (const tab of openTabs) tab.isClosed = true;
  openTabs.clear();
  channels.clear();
  globalThis.indexedDB = new IDBFactory();
  if (oldRecords) (await writeOldRecords(oldRecords)).close();
}

/** Takes the games of a backup that `collectBackup` has made. */
export function importGames(stores, { games = [], results = [] } = {}) {
  const checked = games.map((game) => runAtOnce(checkGame(game, RULES)));
  return mergeBackup(stores, { games: checked, results, unreadable: [], items: [] });
}
