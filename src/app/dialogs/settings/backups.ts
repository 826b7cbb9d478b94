// Export and import, with the sentences that say what they did.
import { localDate } from '../../../core/now.js';
import { importWithBestRuns, loadAllRules } from '../../../player/import-backup.js';
import { exportBackup } from '../../../storage/backup/backup.js';
import type { Stores } from '../../../storage/stores.js';
import { download } from '../../../ui/files.js';
import { checkSettings, type Settings, type SettingsStore } from '../../shell/settings.js';
import { t } from './messages.js';

export interface Outcome {
  news: string;
  /** The backup's settings, where they differ from those that the player has chosen here. */
  otherSettings?: Settings;
}

const counted = ({ gameCount, resultCount }: { gameCount: number; resultCount: number }) => ({
  games: t('gameCount', { count: gameCount }),
  scores: t('scoreCount', { count: resultCount }),
});

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(' ');

export async function saveBackup(stores: Stores, { chosen }: SettingsStore): Promise<Outcome> {
  const exported = await exportBackup(stores, await loadAllRules(), chosen);
  const { files, unreadableCount, leftOutCount } = exported;
  const unsavedParts: number[] = [];
  for (const [index, file] of files.entries()) {
    const part = files.length > 1 ? `part ${index + 1} of ${files.length}` : '';
    const isSaved = await download(file, `playtags backup ${localDate()} ${part}`, 'json');
    if (!isSaved) unsavedParts.push(index + 1);
  }
  if (unsavedParts.length === files.length) return { news: t('notExported') };
  if (unsavedParts.length > 0) {
    const reports = files.map((_, index) => {
      const part = { number: index + 1, total: files.length };
      return unsavedParts.includes(part.number) ? t('partNotSaved', part) : t('partSaved', part);
    });
    return { news: sentences(...reports) };
  }
  const news = sentences(
    t('exported', counted(exported)),
    unreadableCount > 0 && t('exportedUnreadable', { count: unreadableCount }),
    files.length > 1 && t('exportedFiles', { count: files.length }),
    leftOutCount > 0 && t('leftOut', { count: leftOutCount }),
    !exported.isStorageRead && t('storageUnread'),
  );
  return { news };
}

/** A backup's settings apply at once only on a device where the player has chosen none. */
export async function openBackup(
  stores: Stores,
  store: SettingsStore,
  file: Blob,
  onProgress: (fraction: number) => void,
): Promise<Outcome> {
  const imported = await importWithBestRuns(stores, file, onProgress);
  const { gameCount, resultCount, unreadableCount, itemCount } = imported;
  const settings = checkSettings(imported.settings);
  const differs =
    settings !== undefined &&
    JSON.stringify(settings) !== JSON.stringify(checkSettings(store.settings));
  const isOffered = differs && store.chosen !== undefined;
  if (settings && !store.chosen) store.change(settings);
  const news = sentences(
    gameCount + resultCount > 0
      ? t('imported', counted(imported))
      : itemCount === 0 && t('nothingNew'),
    itemCount > 0 && t('importedItems', { count: itemCount }),
    unreadableCount > 0 && t('importedUnreadable', { count: unreadableCount }),
    differs && (isOffered ? t('otherSettings') : t('importedSettings')),
  );
  return { news, ...(isOffered && { otherSettings: settings }) };
}
