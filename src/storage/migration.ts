// Moves the records of version 1 of the database into the present store. It loads only where
// there are any. It merges, as a tab of the second release can go on writing after the upgrade.
import type { IDBPDatabase } from 'idb';
import { isNumber, isRecord } from '../core/checks.js';
import type { SavedGame } from '../core/saved-game.js';
import { assembleSave, GameRecords, type StoredParts } from './game-records.js';
import { isItem } from './items.js';
import { mergeItem } from './merge-items.js';
import { findPlace } from './merge.js';
import { complete, keysUnder, OLD_STORE, readAll, STORE, type Records } from './records.js';
import { isSummary, type GameSummary } from './summary.js';

/** One transaction, so that a failure leaves the old records as they were for the next attempt. */
export function migrate(connection: IDBPDatabase): Promise<void> {
  const transaction = connection.transaction([OLD_STORE, STORE], 'readwrite');
  const storeNamed = (name: string): Records => transaction.objectStore(name);
  return complete(storeNamed(STORE), moveRecords(storeNamed(OLD_STORE), storeNamed(STORE)));
}

async function moveRecords(old: Records, records: Records): Promise<void> {
  for (const part of ['result', 'ended', 'revealed']) {
    const all = await readAll(old, [part]);
    const counts = await Promise.all(all.map(({ key }) => records.count(key)));
    const absent = all.filter((_, index) => counts[index] === 0);
    await Promise.all(absent.map(async ({ key, value }) => records.put(value, key)));
  }
  for (const { key, value } of await readAll(old, ['item']))
    if (isItem(value)) await mergeItem(records, key[1]!, value);

  const keys = await Promise.all(
    ['head', 'aside'].map((part) => old.getAllKeys(keysUnder([part]))),
  );
  const scopes = new Set(keys.flat().map((key) => JSON.stringify((key as string[]).slice(1, 3))));
  for (const scope of scopes) {
    const [storageKey, game] = JSON.parse(scope) as [string, string];
    const asides = await readAll(old, ['aside', storageKey, game]);
    await moveGames(
      new GameRecords(old, storageKey, game),
      new GameRecords(records, storageKey, game),
      new Map(asides.map(({ key, value }) => [key.at(-1)!, value])),
    );
  }
  await old.clear();
}

/** Version 1 kept a copy of an unreadable game, by its id, and left the game in place. */
async function moveGames(old: GameRecords, games: GameRecords, asides: Map<string, unknown>) {
  for (const [id, aside] of asides) {
    if (wasOnlyTooNew(aside)) asides.delete(id);
    else await games.keepUnreadable(id, aside);
  }
  // The latest game comes first, so an own picture gets the name that it has there.
  const { summaries, unreadable } = await old.list();
  for (const id of [...summaries.map((summary) => summary.id), ...unreadable]) {
    const parts = await old.read(id);
    const save = asides.has(id) ? undefined : tryAssembling(id, parts);
    if (save) await moveGame(games, parts.head as GameSummary, save);
    else await games.keepUnreadable(id, parts);
  }
  const [latest] = (await games.list()).summaries;
  if (latest) await games.setLastPlayed(latest);
}

async function moveGame(games: GameRecords, head: GameSummary, save: SavedGame): Promise<void> {
  const summary: GameSummary & { label?: string } = { ...head, elapsedMs: save.elapsedMs };
  delete summary.label;
  // A picture's labels were part of the view. Letters are now part of the puzzle, and sums are gone.
  const { labels, ...view } = { ...head.view };
  let { puzzle } = save;
  if (labels === 'letters' && isRecord(puzzle)) {
    puzzle = { ...puzzle, labels };
    Object.assign(summary, { view, options: { ...head.options, labels } });
  }
  const id = await findPlace(games, summary, save.log, (...game) => !!tryAssembling(...game));
  if (id) await games.create({ ...summary, id }, puzzle, save.log);
}

function tryAssembling(id: string, parts: StoredParts): SavedGame | undefined {
  try {
    return assembleSave(id, parts);
  } catch {
    return undefined;
  }
}

/** The first release set aside the second's games as too new, but they are not damaged. */
function wasOnlyTooNew(aside: unknown): boolean {
  if (!isRecord(aside)) return false;
  const { byVersion, head } = aside;
  return isNumber(byVersion) && isSummary(head) && head.version > byVersion;
}
