import { checkResult, type GameResult } from '../core/result.js';
import { readAll } from './database.js';

const RESULT_VERSION = 1;

/** The channel on which score boards with this `storage-key` hear that the results have changed. */
export const resultsChannel = (storageKey: string) => `playtags/results/${storageKey}`;

export function announceResults(storageKey: string): void {
  const channel = new BroadcastChannel(resultsChannel(storageKey));
  channel.postMessage(null);
  channel.close();
}

/** Each result is a record of its own, so tabs cannot overwrite one another's. */
export function writeResult(store: IDBObjectStore, storageKey: string, result: GameResult): void {
  store.put({ version: RESULT_VERSION, result }, ['result', storageKey, result.id]);
}

export function removeResult(store: IDBObjectStore, storageKey: string, id: string): void {
  store.delete(['result', storageKey, id]);
}

/** A damaged or newer record is counted, and left where it is. */
export async function readResults(store: IDBObjectStore, storageKey: string) {
  const records = await readAll(store, ['result', storageKey]);
  const results = records.flatMap(({ value }) => {
    try {
      const { version, result } = value as Record<string, unknown>;
      return version === RESULT_VERSION ? [checkResult(result)] : [];
    } catch {
      return [];
    }
  });
  const ids = new Set(records.map(({ key }) => key.at(-1)));
  return { results, ids, unreadableCount: records.length - results.length };
}
