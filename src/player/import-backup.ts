// Importing a backup, with the one choice that storage cannot make: which of two runs is better.
import { gameById, GAMES } from '../games/registry.js';
import { importBackup } from '../storage/backup/backup.js';
import { runsIn } from '../storage/best-runs.js';
import type { Stores } from '../storage/stores.js';
import { readBestRun } from './races.js';

export const loadAllRules = () => Promise.all(GAMES.map((game) => game.loadRules()));

export async function importWithBestRuns(
  stores: Stores,
  file: Blob,
  onProgress?: (fraction: number) => void,
) {
  const imported = await importBackup(stores, await loadAllRules(), file, onProgress);
  for (const { id, value } of await stores.bestRuns.list()) {
    // A best run's id begins with that of its game.
    const game = gameById(id.split(' ')[0]!);
    const [, ...contenders] = runsIn(value);
    const best = game && contenders.length > 0 && (await readBestRun(stores, game, id));
    if (best && contenders.includes(best.packed)) imported.itemCount++;
  }
  return imported;
}
