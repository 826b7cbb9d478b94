import { expect, test, vi } from 'vitest';
import { saveBackup } from '../../../src/app/dialogs/settings/backups.js';
import { download } from '../../../src/ui/files.js';

vi.mock('../../../src/ui/files.js', () => ({ download: vi.fn() }));
vi.mock('../../../src/storage/backup/backup.js', () => ({
  exportBackup: async () => ({
    files: [new Blob(), new Blob()],
    gameCount: 2,
    resultCount: 1,
    isStorageRead: true,
  }),
}));

test.each([
  [true, true, 'Exported 2 games and 1 score. It is in 2 files: import each of them.'],
  [false, true, 'File 1 of 2 was not saved. File 2 of 2 was saved.'],
  [false, false, 'The backup was not saved.'],
])('an export reports each file: saved %s and %s', async (first, second, news) => {
  vi.mocked(download).mockResolvedValueOnce(first).mockResolvedValueOnce(second);
  expect(await saveBackup({}, {})).toEqual({ news });
});
