import type { AnyRules } from '../../core/rules.js';
import type { Database } from '../database.js';
import { GameList } from '../game-list.js';
import { assembleSave, GameRecords } from '../game-records.js';
import type { Records } from '../records.js';
import { ResultRecords } from '../result-records.js';
import { checkGame, type BackupGame } from './checked-game.js';

async function readEverything(records: Records, storageKey: string, allRules: AnyRules[]) {
  const { results, unreadableCount } = await new ResultRecords(records, storageKey).list();
  const games: BackupGame[] = [];
  let leftOutCount = unreadableCount;
  for (const { game } of allRules) {
    const stored = new GameRecords(records, storageKey, game);
    const { summaries, unreadable } = await stored.list();
    leftOutCount += unreadable.length;
    for (const { id, label, updatedAt } of summaries.filter(({ isDisposable }) => !isDisposable)) {
      const parts = await stored.read(id);
      try {
        const { save } = checkGame({ label, updatedAt, save: assembleSave(id, parts) }, allRules);
        games.push({ label, updatedAt, save });
      } catch {
        leftOutCount++;
      }
    }
  }
  return { games, results, leftOutCount };
}

/**
 * The games and results under a key, with the games that storage has refused. What cannot be read
 * is counted and left out, or the backup could not be imported.
 */
export async function collectBackup(database: Database, storageKey: string, allRules: AnyRules[]) {
  const stored = await database
    .read((records) => readEverything(records, storageKey, allRules))
    .catch(() => undefined);
  const games = new Map(stored?.games.map((game) => [`${game.save.game}/${game.save.id}`, game]));
  for (const { session, summary } of await new GameList(storageKey, database).unsaved()) {
    const { game, id, label, updatedAt, isDisposable } = summary;
    if (isDisposable) games.delete(`${game}/${id}`);
    else games.set(`${game}/${id}`, { label, updatedAt, save: session.save() });
  }
  const { results = [], leftOutCount = 0 } = stored ?? {};
  return { games: [...games.values()], results, leftOutCount, isStorageRead: stored !== undefined };
}
