import { GameError } from '../../core/errors.js';
import type { GameResult } from '../../core/result.js';
import { collectBackup } from '../../storage/backup/collect.js';
import { mergeBackup } from '../../storage/backup/merge.js';
import { database } from '../../storage/database.js';
import { explainStorageFailure } from '../../storage/errors.js';
import { download } from '../../ui/files.js';
import { localDate } from '../daily.js';
import { loadAllRules, STORAGE_KEY } from '../games.js';
import type { Preferences } from '../settings.js';
import {
  BACKUP_VERSION,
  backupError,
  MAX_BACKUP_MEGABYTES,
  readBackup,
  type Backup,
} from './format.js';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Downloads a backup, and says what is in it. */
export async function exportBackup(
  preferences: Preferences,
  shownResults: readonly GameResult[],
): Promise<string> {
  const { games, results, leftOutCount, isStorageRead } = await collectBackup(
    database,
    STORAGE_KEY,
    await loadAllRules(),
  );
  // Failing storage is when a backup matters most.
  const storedIds = new Set(results.map(({ id }) => id));
  const backup: Backup = {
    app: 'playtags',
    version: BACKUP_VERSION,
    games,
    results: [...results, ...shownResults.filter(({ id }) => !storedIds.has(id))],
    settings: preferences.chosen,
  };
  download(
    new Blob([JSON.stringify(backup)], { type: 'application/json' }),
    `playtags backup ${localDate()}`,
    'json',
  );
  const news = `Exported ${counted(backup.games.length, 'game')} and ${counted(backup.results.length, 'score')}.`;
  if (!isStorageRead)
    return `${news} Storage could not be read, so these are only the open games and this visit’s scores.`;
  return leftOutCount > 0
    ? `${news} Left out: ${counted(leftOutCount, 'unreadable record')}.`
    : news;
}

/** Merges a backup into what is stored, and says what was new. */
export async function importBackup(file: Blob, preferences: Preferences): Promise<string> {
  if (file.size > MAX_BACKUP_MEGABYTES * 2 ** 20)
    throw backupError('backup-too-large', { limit: MAX_BACKUP_MEGABYTES });
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(backupError('backup-unreadable')));
  const contents = readBackup(new Uint8Array(bytes), await loadAllRules());
  const { gameCount, resultCount } = await mergeBackup(database, STORAGE_KEY, contents);
  if (contents.settings && !preferences.chosen) preferences.change(contents.settings);
  if (gameCount + resultCount === 0)
    return 'This device already has every game and score in that backup.';
  return `Imported ${counted(gameCount, 'game')} and ${counted(resultCount, 'score')}.`;
}

export function explainBackupFailure(failure: unknown): string {
  if (failure instanceof GameError) return failure.message;
  const isFull = explainStorageFailure(failure).code === 'storage-full';
  return isFull
    ? 'Storage is full, so nothing was imported.'
    : 'That did not work, and nothing has changed. This browser may be blocking storage here.';
}
