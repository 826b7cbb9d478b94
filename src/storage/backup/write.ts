import type { Work } from '../../core/work.js';
import { BACKUP_VERSION, type Backup } from './format.js';

const LISTS = ['games', 'results', 'unreadable', 'items'] as const;

/** Writes a backup as JSON, in as many whole backups as it takes for each to be within `maxBytes`. */
export function* writeBackup(backup: Backup, maxBytes: number): Work<Blob[]> {
  const encoder = new TextEncoder();
  const header = { app: 'playtags', version: BACKUP_VERSION, settings: backup.settings };
  const opening = JSON.stringify(header).slice(0, -1);
  const emptyLists = (): Record<(typeof LISTS)[number], Uint8Array<ArrayBuffer>[]> => ({
    games: [],
    results: [],
    unreadable: [],
    items: [],
  });
  const toBlob = (lists: ReturnType<typeof emptyLists>) => {
    const fields = LISTS.flatMap((name) => [
      `,"${name}":[`,
      ...lists[name].flatMap((item, index) => (index > 0 ? [',', item] : [item])),
      ']',
    ]);
    return new Blob([opening, ...fields, '}'], { type: 'application/json' });
  };

  const emptySize = toBlob(emptyLists()).size;
  const files = [emptyLists()];
  let size = emptySize;
  for (const name of LISTS) {
    for (const item of backup[name]) {
      const bytes = encoder.encode(JSON.stringify(item));
      if (size > emptySize && size + bytes.length + 1 > maxBytes) {
        files.push(emptyLists());
        size = emptySize;
      }
      files.at(-1)![name].push(bytes);
      size += bytes.length + 1;
      yield 0;
    }
  }
  return files.map(toBlob);
}
