import type { AnyRules } from '../../core/rules.js';
import { runInSlices } from '../../core/run-in-slices.js';
import type { Database } from '../database.js';
import { GameList } from '../game-list.js';
import { assembleSave, GameRecords, unreadableGame } from '../game-records.js';
import { ResultRecords } from '../result-records.js';
import type { UnsavedGame } from '../summary.js';
import { checkGame, forkedId, startsWith, type BackupGame } from './checked-game.js';

/** Each game is read in a transaction of its own, so that no move waits for a whole export. */
async function readGames(database: Database, storageKey: string, rules: AnyRules) {
  const read = <Value>(work: (games: GameRecords) => Promise<Value>) =>
    database.read((records) => work(new GameRecords(records, storageKey, rules.game)));
  const unreadable = await read((stored) => stored.listUnreadable());
  const { summaries } = await read((stored) => stored.list());
  const games: BackupGame[] = [];
  for (const { id, label, updatedAt } of summaries.filter(({ isDisposable }) => !isDisposable)) {
    const parts = await read((stored) => stored.read(id));
    if (parts.head === undefined) continue;
    try {
      const { save } = await runInSlices(
        checkGame({ label, updatedAt, save: assembleSave(id, parts) }, [rules]),
      );
      games.push({ label, updatedAt, save });
    } catch {
      unreadable.push(unreadableGame(rules.game, id, parts));
    }
  }
  return { games, unreadable };
}

async function readEverything(database: Database, storageKey: string, allRules: AnyRules[]) {
  const { results, unreadableCount } = await database.read((records) =>
    new ResultRecords(records, storageKey).list(),
  );
  const byGame = await Promise.all(allRules.map((rules) => readGames(database, storageKey, rules)));
  return {
    games: byGame.flatMap(({ games }) => games),
    unreadable: byGame.flatMap(({ unreadable }) => unreadable),
    results,
    leftOutCount: unreadableCount,
  };
}

/** Puts a game that storage has refused in place of its stored self, or beside another tab's. */
function withUnsavedGame(games: BackupGame[], { session, summary }: UnsavedGame): BackupGame[] {
  const save = session.save();
  const stored = games.find((other) => other.save.game === save.game && other.save.id === save.id);
  const isFork = stored && !startsWith(save.log, stored.save.log);
  const others = isFork ? games : games.filter((other) => other !== stored);
  if (summary.isDisposable) return others;
  const { label, updatedAt } = summary;
  return [...others, { label, updatedAt, save: isFork ? { ...save, id: forkedId(save) } : save }];
}

/** All the games and results under a key. Results that cannot be read are counted and left out. */
export async function collectBackup(database: Database, storageKey: string, allRules: AnyRules[]) {
  const unsaved = await new GameList(storageKey, database).unsaved();
  const stored = await readEverything(database, storageKey, allRules).catch(() => undefined);
  const { games = [], unreadable = [], results = [], leftOutCount = 0 } = stored ?? {};
  return {
    games: unsaved.reduce(withUnsavedGame, games),
    unreadable,
    results,
    leftOutCount,
    isStorageRead: stored !== undefined,
  };
}
