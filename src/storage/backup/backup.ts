import type { AnyRules } from '../../core/rules.js';
import { runInSlices } from '../../core/run-in-slices.js';
import { explainStorageFailure } from '../errors.js';
import type { Stores } from '../stores.js';
import { collectBackup } from './collect.js';
import { backupError } from './errors.js';
import { readBackup } from './format.js';
import { mergeBackup } from './merge.js';
import { writeBackup } from './write.js';

const MAX_MEGABYTES = 100;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
/** Checking takes about this share of an import's time, and storing the rest. */
const CHECKING_SHARE = 0.4;

/** Makes a backup, in as many files as its size needs, and counts what is in it. */
export async function exportBackup(stores: Stores, allRules: AnyRules[], settings?: unknown) {
  const { leftOutCount, isStorageRead, ...lists } = await collectBackup(stores, allRules);
  return {
    files: await runInSlices(writeBackup({ ...lists, settings }, MAX_BYTES)),
    gameCount: lists.games.length,
    resultCount: lists.results.length,
    unreadableCount: lists.unreadable.length,
    /** Results that cannot be read. */
    leftOutCount,
    /** False if the backup has only what this page holds in memory. */
    isStorageRead,
  };
}

/** Merges a backup into what is stored, and counts what was new. The caller applies `settings`. */
export async function importBackup(
  stores: Stores,
  allRules: AnyRules[],
  file: Blob,
  onProgress?: (fraction: number) => void,
) {
  if (file.size > MAX_BYTES) throw backupError('backup-too-large', { limit: MAX_MEGABYTES });
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(backupError('backup-unreadable')));
  const backup = await runInSlices(readBackup(new Uint8Array(bytes), allRules), {
    onProgress: (fraction) => onProgress?.(CHECKING_SHARE * fraction),
  });
  try {
    const counts = await mergeBackup(stores, backup, (fraction) =>
      onProgress?.(CHECKING_SHARE + (1 - CHECKING_SHARE) * fraction),
    );
    return { ...counts, settings: backup.settings };
  } catch (failure) {
    const isFull = explainStorageFailure(failure).code === 'storage-full';
    throw backupError(isFull ? 'backup-no-room' : 'backup-not-stored');
  }
}
