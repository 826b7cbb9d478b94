// The tags' picker and importer, in a dialog of the app.
import { gameMessages } from '../../element/messages.js';
import { PICTURE_GAME } from '../../games/registry.js';
import { openImportDialog } from '../../pictures/components/import/import-dialog.js';
import { openPicturePicker } from '../../pictures/components/picker/open-picker.js';
import type { PickerOptions } from '../../pictures/components/picker/picker.js';
import { PictureLibrary, type PictureChooser } from '../../pictures/library.js';
import { pictureMessages } from '../../pictures/messages.js';
import type { AppElement } from '../shell/app-element.js';

export const pictureContext = (host: AppElement) =>
  host.dialogContext(PICTURE_GAME.id, { ...gameMessages, ...pictureMessages });

/** Offers an import, the own pictures, generated ones and the gallery. */
export function pickPicture(
  host: AppElement,
  title: string,
  onPick: PictureChooser['onPick'],
  more: Partial<Pick<PickerOptions, 'action' | 'paper' | 'use' | 'before' | 'except'>>,
): void {
  const library = new PictureLibrary(host.stores);
  const choice: PickerOptions = { title, library, onPick, use: 'coloring', ...more };
  void host.attempt(() => openPicturePicker(pictureContext(host), choice));
}

export function importPicture(
  host: AppElement,
  file: Blob,
  onPick: PictureChooser['onPick'],
): Promise<void> {
  const library = new PictureLibrary(host.stores);
  return openImportDialog(pictureContext(host), file, { library, onPick });
}
