// Importing a backup, with the choices that storage cannot make, as they take a replay of a best run.
import type { AnyRules } from '../core/rules.js';
import type { SavedGame } from '../core/saved-game.js';
import { gameById, GAMES } from '../games/registry.js';
import { importBackup } from '../storage/backup/backup.js';
import { runsIn } from '../storage/best-runs.js';
import type { Stores } from '../storage/stores.js';
import { startsWith } from '../storage/summary.js';
import { bestRun, readBestRun } from './races.js';

/** Every game's rules, with their lazy parts fetched, so that any save opens without waiting. */
export async function loadAllRules(): Promise<AnyRules[]> {
  const allRules = await Promise.all(GAMES.map((game) => game.loadRules()));
  for (const rules of allRules) await rules.prepareAll?.();
  return allRules;
}

/** Without their times, which a packed run rounds. */
const actionsOf = ({ log }: SavedGame) => log.map(([, action]) => action);

/**
 * A backup leaves ended games out, so one that was taken to another device and finished there would
 * stay under way here. It goes only if the best run has all of its moves.
 */
async function removeFinished(stores: Stores): Promise<void> {
  const endedIds = new Set((await stores.results.read()).map(({ id }) => id));
  for (const summary of await stores.games.list()) {
    const game = gameById(summary.game);
    if (!game || !summary.isUnderway || !endedIds.has(summary.id)) continue;
    const run = await bestRun(stores, game, summary.options);
    if (!run) continue;
    const begun = await stores.games.readSave(game.id, summary.id);
    if (startsWith(actionsOf(run), actionsOf(begun))) await stores.games.remove([summary]);
  }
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
  // The import has been made, whatever becomes of this.
  await removeFinished(stores).catch(() => undefined);
  return imported;
}
