// Files that reach the app from outside: picked, shared by another app, or opened from the system.
import { colorMessages } from '../../games/color/messages.js';
import { openImportDialog } from '../../pictures/components/import/import-dialog.js';
import type { Picture } from '../../pictures/model/picture.js';
import { itemStore } from '../../storage/item-store.js';
import { dialogContext } from '../dialog-context.js';
import type { Shell } from '../shell.js';
import { STORAGE_KEY } from '../storage-key.js';
import { t } from '../text.js';

/** Where `public/share-target.js` leaves a shared file. */
const SHARED = { cache: 'playtags-shared', url: './shared-file' };

export function importPicture(
  shell: Pick<Shell, 'dialogs' | 'toasts'>,
  file: Blob,
  onPicture: (picture: Picture) => void,
): Promise<void> {
  return openImportDialog(dialogContext(shell, 'color', colorMessages), file, {
    items: () => Promise.resolve(itemStore(STORAGE_KEY)),
    start: (picture) => {
      shell.dialogs.close();
      onPicture(picture);
    },
  });
}

export function openFile(shell: Shell, file: Blob): Promise<void> {
  return importPicture(shell, file, (picture) => shell.goTo('color', { picture }));
}

export async function openShared(shell: Shell): Promise<void> {
  const cache = await caches.open(SHARED.cache);
  const response = await cache.match(SHARED.url);
  if (!response)
    return shell.toasts.warn(t('No image came with that. Share it with Playtags again.'));
  const file = new File(
    [await response.blob()],
    decodeURIComponent(response.headers.get('file-name') ?? ''),
  );
  await cache.delete(SHARED.url);
  await openFile(shell, file);
}
