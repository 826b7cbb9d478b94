import type { AnyRules } from '../../core/rules.js';
import { runInSlices } from '../../core/run-in-slices.js';
import { assembleSave, GameRecords } from '../game-records.js';
import type { UnsavedGame } from '../game-repository.js';
import type { Item } from '../items.js';
import { forkedId } from '../merge.js';
import { ResultRecords } from '../result-records.js';
import type { Stores } from '../stores.js';
import { sharedLength } from '../summary.js';
import { unreadableGame } from '../unreadable.js';
import { checkGame, type BackupGame } from './checked-game.js';
import { checkItem } from './format.js';

/** Each game is read in a transaction of its own, so that no move waits for a whole export. */
async function readGames({ database, key }: Stores, rules: AnyRules) {
  const read = <Value>(work: (games: GameRecords) => Promise<Value>) =>
    database.transact('readonly', (records) => work(new GameRecords(records, key, rules.game)));
  const unreadable = await read((stored) => stored.listUnreadable());
  const { summaries } = await read((stored) => stored.list());
  const games: BackupGame[] = [];
  for (const { id, updatedAt } of summaries.filter(({ isDisposable }) => !isDisposable)) {
    const parts = await read((stored) => stored.read(id));
    if (parts.head === undefined) continue;
    try {
      const { save } = await runInSlices(
        checkGame({ updatedAt, save: assembleSave(id, parts) }, [rules], { isTrusted: true }),
      );
      games.push({ updatedAt, save });
    } catch {
      unreadable.push(unreadableGame(rules.game, id, parts));
    }
  }
  return { games, unreadable };
}

async function readStored(stores: Stores, allRules: AnyRules[]) {
  const { results, unreadableCount } = await stores.database.transact('readonly', (records) =>
    new ResultRecords(records, stores.key).list(),
  );
  const byGame = await Promise.all(allRules.map((rules) => readGames(stores, rules)));
  return {
    games: byGame.flatMap(({ games }) => games),
    unreadable: byGame.flatMap(({ unreadable }) => unreadable),
    results,
    leftOutCount: unreadableCount,
  };
}

/**
 * Adds a game that could not be saved. It replaces its stored version, unless another tab has
 * played on in that.
 */
function withUnsavedGame(games: BackupGame[], { session, summary }: UnsavedGame): BackupGame[] {
  const save = session.save();
  const stored = games.find((other) => other.save.game === save.game && other.save.id === save.id);
  const sharedCount = stored ? sharedLength(save.log, stored.save.log) : 0;
  const isFork = stored && sharedCount < stored.save.log.length;
  const others = isFork ? games : games.filter((other) => other !== stored);
  if (summary.isDisposable) return others;
  const id = isFork ? forkedId(save.id, save.log, sharedCount) : save.id;
  return [...others, { updatedAt: summary.updatedAt, save: { ...save, id } }];
}

/** A damaged picture would make an import refuse the whole file. */
function isImportable(item: Item): boolean {
  try {
    return Boolean(checkItem(item));
  } catch {
    return false;
  }
}

/**
 * All that is under a key, and all that storage has refused, for that is when a backup matters
 * most. Results that cannot be read are counted and left out.
 */
export async function collectBackup(stores: Stores, allRules: AnyRules[]) {
  await stores.database.writes.flush();
  const { unsaved } = stores.games;
  const stored = await readStored(stores, allRules).catch(() => undefined);
  const { games = [], unreadable = [], results = [], leftOutCount = 0 } = stored ?? {};
  const storedIds = new Set(results.map(({ id }) => id));
  const items = await Promise.all(stores.collections.map((collection) => collection.list()));
  return {
    games: unsaved.reduce(withUnsavedGame, games),
    unreadable,
    results: [...results, ...stores.results.all.filter(({ id }) => !storedIds.has(id))],
    items: items.flat().filter(isImportable),
    leftOutCount,
    isStorageRead: stored !== undefined,
  };
}
