// The tags' picker and importer, in a dialog of the app.
import { PICTURE_GAME } from '../../games/registry.js';
import { openImportDialog } from '../../pictures/components/import/import-dialog.js';
import { openPicturePicker } from '../../pictures/components/picker/open-picker.js';
import { PictureLibrary, type Pick } from '../../pictures/library.js';
import { pictureMessages } from '../../pictures/messages.js';
import type { AppElement } from '../shell/app-element.js';

export const pictureContext = (host: AppElement) =>
  host.dialogContext(PICTURE_GAME.id, pictureMessages);

/** Offers an import, the own pictures and the gallery. `before` is for other ways to begin. */
export function pickPicture(
  host: AppElement,
  title: string,
  onPick: (pick: Pick) => void,
  before?: () => unknown,
): void {
  const library = new PictureLibrary(host.stores);
  openPicturePicker(pictureContext(host), { title, library, onPick, before });
}

export function importPicture(
  host: AppElement,
  file: Blob,
  onPick: (pick: Pick) => void,
): Promise<void> {
  const library = new PictureLibrary(host.stores);
  return openImportDialog(pictureContext(host), file, { library, onPick });
}
