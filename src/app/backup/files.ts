import { GameError } from '../../core/errors.js';
import type { GameResult } from '../../core/result.js';
import { runInSlices } from '../../core/run-in-slices.js';
import { isSame } from '../../storage/backup/checked-game.js';
import { collectBackup } from '../../storage/backup/collect.js';
import { mergeBackup } from '../../storage/backup/merge.js';
import { database } from '../../storage/database.js';
import { explainStorageFailure } from '../../storage/errors.js';
import { itemStore } from '../../storage/item-store.js';
import { download } from '../../ui/files.js';
import { localDate } from '../daily.js';
import { loadAllRules } from '../games.js';
import type { Preferences, Settings } from '../settings.js';
import { STORAGE_KEY } from '../storage-key.js';
import { explain, t } from '../text.js';
import { backupError } from './errors.js';
import { BACKUP_VERSION, MAX_BACKUP_MEGABYTES, readBackup, type Backup } from './format.js';
import { writeBackup } from './write.js';

const MAX_BACKUP_BYTES = MAX_BACKUP_MEGABYTES * 2 ** 20;
/** Checking takes about this share of an import's time, and storing the rest. */
const CHECKING_SHARE = 0.4;

const counted = (gameCount: number, scoreCount: number) => ({
  games: t({ one: '{count} game', other: '{count} games' }, { count: gameCount }),
  scores: t({ one: '{count} score', other: '{count} scores' }, { count: scoreCount }),
});
const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(' ');

/** Downloads a backup, and says what is in it. */
export async function exportBackup(
  preferences: Preferences,
  shownResults: readonly GameResult[],
): Promise<string> {
  const stored = await collectBackup(database, STORAGE_KEY, await loadAllRules());
  const { games, unreadable, leftOutCount } = stored;
  // Failing storage is when a backup matters most.
  const storedIds = new Set(stored.results.map(({ id }) => id));
  const results = [...stored.results, ...shownResults.filter(({ id }) => !storedIds.has(id))];
  const backup: Backup = {
    app: 'playtags',
    version: BACKUP_VERSION,
    games,
    results,
    unreadable,
    items: await itemStore(STORAGE_KEY).list(),
    settings: preferences.chosen,
  };

  const files = await runInSlices(writeBackup(backup, MAX_BACKUP_BYTES));
  for (const [index, file] of files.entries()) {
    const part = files.length > 1 ? `part ${index + 1} of ${files.length}` : '';
    download(file, `playtags backup ${localDate()} ${part}`, 'json');
  }
  return sentences(
    t('Exported {games} and {scores}.', counted(games.length, results.length)),
    unreadable.length > 0 &&
      t(
        {
          one: 'The backup also carries {count} unreadable game.',
          other: 'The backup also carries {count} unreadable games.',
        },
        { count: unreadable.length },
      ),
    files.length > 1 && t('It is in {count} files: import each of them.', { count: files.length }),
    leftOutCount > 0 &&
      t(
        {
          one: 'Left out: {count} unreadable score.',
          other: 'Left out: {count} unreadable scores.',
        },
        { count: leftOutCount },
      ),
    !stored.isStorageRead &&
      t('Storage could not be read, so these are only the open games and this visit’s scores.'),
  );
}

export interface Imported {
  news: string;
  /** The backup's settings, where they differ from those that the player has chosen here. */
  otherSettings?: Settings;
}

/** Merges a backup into what is stored, and says what was new. */
export async function importBackup(
  file: Blob,
  preferences: Preferences,
  onProgress: (fraction: number) => void,
): Promise<Imported> {
  if (file.size > MAX_BACKUP_BYTES)
    throw backupError('backup-too-large', { limit: MAX_BACKUP_MEGABYTES });
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(backupError('backup-unreadable')));
  const contents = await runInSlices(readBackup(new Uint8Array(bytes), await loadAllRules()), {
    onProgress: (fraction) => onProgress(CHECKING_SHARE * fraction),
  });
  const { gameCount, resultCount, unreadableCount, itemCount } = await mergeBackup(
    database,
    STORAGE_KEY,
    contents,
    (fraction) => onProgress(CHECKING_SHARE + (1 - CHECKING_SHARE) * fraction),
  );

  const { settings } = contents;
  const differs = settings !== undefined && !isSame(settings, preferences.settings);
  const isOffered = differs && preferences.chosen !== undefined;
  if (settings && !preferences.chosen) preferences.change(settings);
  const news = sentences(
    gameCount + resultCount === 0
      ? t('This device already has every game and score in that backup.')
      : t('Imported {games} and {scores}.', counted(gameCount, resultCount)),
    itemCount > 0 &&
      t('Drawings, palettes, best runs and the like added: {count}.', { count: itemCount }),
    unreadableCount > 0 &&
      t(
        {
          one: 'Set aside: {count} unreadable game.',
          other: 'Set aside: {count} unreadable games.',
        },
        { count: unreadableCount },
      ),
    differs &&
      (isOffered ? t('It has other settings than this device.') : t('Its settings now apply.')),
  );
  return { news, ...(isOffered && { otherSettings: settings }) };
}

export function explainBackupFailure(failure: unknown): string {
  if (failure instanceof GameError) return explain(failure);
  const isFull = explainStorageFailure(failure).code === 'storage-full';
  return isFull
    ? t('Storage is full, so nothing was imported.')
    : t('That did not work, and nothing has changed. This browser may be blocking storage here.');
}
