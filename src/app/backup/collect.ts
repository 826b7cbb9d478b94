import { transact } from '../../storage/database.js';
import { readResults } from '../../storage/results.js';
import { Saves } from '../../storage/saves.js';
import type { Settings } from '../settings.js';
import { BACKUP_VERSION, checkGame, type AnyRules, type Backup } from './format.js';

/** What cannot be read is counted and left out, or the file could not be imported. */
async function readEverything(store: IDBObjectStore, storageKey: string, allRules: AnyRules[]) {
  const { results, unreadableCount } = await readResults(store, storageKey);
  const games: Backup['games'] = [];
  let leftOutCount = unreadableCount;
  for (const { game } of allRules) {
    const saves = new Saves(store, storageKey, game);
    const { heads, unreadable } = await saves.list();
    leftOutCount += unreadable.length;
    for (const { id, label, updatedAt } of heads.filter((head) => !head.isDisposable)) {
      try {
        const { save } = checkGame({ label, updatedAt, save: await saves.read(id) }, allRules);
        games.push({ label, updatedAt, save });
      } catch {
        leftOutCount++;
      }
    }
  }
  return { games, results, leftOutCount };
}

/** Everything that is stored, or an empty backup if storage cannot be read. */
export async function collectBackup(storageKey: string, allRules: AnyRules[], settings?: Settings) {
  const stored = await transact('readonly', (store) =>
    readEverything(store, storageKey, allRules),
  ).catch(() => undefined);
  const { games = [], results = [], leftOutCount = 0 } = stored ?? {};
  const backup: Backup = { app: 'playtags', version: BACKUP_VERSION, games, results, settings };
  return { backup, leftOutCount, isStorageRead: stored !== undefined };
}
