import { openLazily } from '../../element/lazy-dialog.js';
import type { PictureLibrary } from '../../pictures/picture-store.js';
import type { ColorContext } from './context.js';
import { goToPicture } from './intents.js';

/** Takes a file that the player has picked, dropped or pasted through the import dialog to the board. */
export function importFile(context: ColorContext, pictures: PictureLibrary, file: Blob): void {
  void openLazily(
    context,
    () => import('../../pictures/components/import/import-dialog.js'),
    ({ openImportDialog }) =>
      openImportDialog(context, file, {
        items: () => pictures.items(),
        start: (picture) => goToPicture(context, pictures.add(picture)),
      }),
  );
}
