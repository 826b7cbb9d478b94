// Importing a backup, with the one choice that storage cannot make: which of two runs is better.
import { gameById, GAMES } from '../games/registry.js';
import { importBackup } from '../storage/backup/backup.js';
import { BEST_RUN_KIND, runsIn } from '../storage/best-runs.js';
import type { Item } from '../storage/items.js';
import type { Stores } from '../storage/stores.js';
import { bestOf, readBestRun } from './races.js';

export const loadAllRules = () => Promise.all(GAMES.map((game) => game.loadRules()));

/** A best run's id begins with that of its game. */
const gameOf = ({ id }: Item) => gameById(id.split(' ')[0]!);

async function isWorseRun({ bestRuns }: Stores, item: Item): Promise<boolean> {
  const game = item.kind === BEST_RUN_KIND && gameOf(item);
  if (!game) return false;
  const known = runsIn(await bestRuns.get(item.id));
  const added = runsIn(item.value).filter((run) => !known.includes(run));
  if (known.length === 0 || added.length === 0) return false;
  const best = await bestOf(game, [...known, ...added]);
  return !best || known.includes(best.packed);
}

export async function importWithBestRuns(
  stores: Stores,
  file: Blob,
  onProgress?: (fraction: number) => void,
) {
  const imported = await importBackup(stores, await loadAllRules(), file, {
    onProgress,
    isUnwanted: (item) => isWorseRun(stores, item),
  });
  for (const item of await stores.bestRuns.list()) {
    const game = gameOf(item);
    if (game && runsIn(item.value).length > 1) await readBestRun(stores, game, item.id);
  }
  return imported;
}
