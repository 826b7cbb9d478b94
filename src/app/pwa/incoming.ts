// Files that reach the app from outside: shared by another app, or opened from the system.
import { PICTURE_GAME } from '../../games/registry.js';
import { linkTo } from '../../player/links.js';
import { importPicture } from '../dialogs/pictures.js';
import type { AppElement } from '../shell/app-element.js';
import { t } from '../shell/messages.js';

/** Where `public/share-target.js` leaves a shared file. */
const SHARED = { cache: 'playtags-shared', url: './shared-file' };

export function playFile(host: AppElement, file: Blob): Promise<void> {
  return importPicture(host, file, ({ id }) => {
    location.hash = linkTo(PICTURE_GAME.id, { picture: id });
  });
}

export async function playSharedFile(host: AppElement): Promise<void> {
  const cache = await caches.open(SHARED.cache);
  const response = await cache.match(SHARED.url);
  if (!response) return host.warn(t('noSharedImage'));
  const file = new File(
    [await response.blob()],
    decodeURIComponent(response.headers.get('file-name') ?? ''),
  );
  await cache.delete(SHARED.url);
  await playFile(host, file);
}
