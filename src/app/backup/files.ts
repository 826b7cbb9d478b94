import { GameError } from '../../core/errors.js';
import { explainStorageFailure } from '../../storage/database.js';
import { download } from '../../ui/files.js';
import type { App } from '../app.js';
import { localDate } from '../daily.js';
import { GAMES, STORAGE_KEY } from '../games.js';
import type { Preferences } from '../settings.js';
import { findUnsaved } from '../stored.js';
import { collectBackup } from './collect.js';
import { backupError, MAX_BACKUP_MEGABYTES, readBackup } from './format.js';
import { mergeBackup } from './merge.js';

const allRules = () => Promise.all(GAMES.map((game) => game.rules()));
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Downloads a backup, and says what is in it. */
export async function exportBackup({ preferences, tags, results }: App): Promise<string> {
  const { backup, leftOutCount, isStorageRead } = await collectBackup(
    STORAGE_KEY,
    await allRules(),
    preferences.chosen,
  );
  // Failing storage is when a backup matters most.
  const storedIds = new Set(backup.results.map(({ id }) => id));
  backup.results.push(...results.filter(({ id }) => !storedIds.has(id)));
  for (const save of await findUnsaved(tags.all)) {
    const older = backup.games.find((entry) => entry.save.id === save.id);
    const { name } = GAMES.find(({ id }) => id === save.game)!;
    backup.games = backup.games.filter((entry) => entry !== older);
    backup.games.push({ label: older?.label ?? name, updatedAt: Date.now(), save });
  }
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
  const contents = readBackup(new Uint8Array(bytes), await allRules());
  const { gameCount, resultCount } = await mergeBackup(STORAGE_KEY, contents);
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
