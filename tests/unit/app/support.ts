import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { readBackup, type AnyRules } from '../../../src/app/backup/format.js';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { rules as diskRules } from '../../../src/games/disks/rules/rules.js';
import { rules as mazeRules } from '../../../src/games/maze/rules/rules.js';
import { readAll, transact } from '../../../src/storage/database.js';

export const RULES: AnyRules[] = [mazeRules, diskRules, colorRules];

export const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url), 'utf8'));

export const read = (backup: unknown) => readBackup(Buffer.from(JSON.stringify(backup)), RULES);
export const merge = (backup: unknown) => mergeBackup('app', read(backup));

export const everything = () => transact('readonly', (store) => readAll(store, []));

/** Leaves the database with these records and no others. */
export const resetStorage = (records: [IDBValidKey, unknown][] = []) =>
  transact('readwrite', (store) => {
    store.clear();
    for (const [key, value] of records) store.put(value, key);
  });
