// Importing a backup, with the one choice that storage cannot make: which of two runs is better.
import type { AnyRules } from '../core/rules.js';
import { gameById, GAMES } from '../games/registry.js';
import { importBackup } from '../storage/backup/backup.js';
import { runsIn } from '../storage/best-runs.js';
import type { Stores } from '../storage/stores.js';
import { readBestRun } from './races.js';

/** Every game's rules, with their lazy parts fetched, so that any save opens without waiting. */
export async function loadAllRules(): Promise<AnyRules[]> {
  const allRules = await Promise.all(GAMES.map((game) => game.loadRules()));
  for (const rules of allRules) await rules.prepareAll?.();
  return allRules;
}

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
