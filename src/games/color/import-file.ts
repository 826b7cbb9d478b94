import { openLazily } from '../../element/lazy-dialog.js';
import type { PictureChooser } from '../../pictures/library.js';
import { isOwnId } from '../../pictures/model/own-id.js';
import { pictureOptions } from '../../pictures/picture-id.js';
import type { ColorContext } from './context.js';
import { goToPicture } from './intents.js';
import type { PictureSource } from './picture-source.js';

/** Puts a picked picture on the board, in the mode and with the labels of any progress that it has. */
export function chooserOf(context: ColorContext, pictures: PictureSource): PictureChooser {
  return {
    library: pictures.library,
    onPick({ id, picture, game }) {
      if (isOwnId(id)) pictures.hold(picture, id);
      // The picture may be on the board already, under another name.
      void pictures.follow(context.game.session.puzzle).then(() => context.board.refresh());
      goToPicture(context, game?.options ?? pictureOptions(id));
    },
  };
}

/** Takes a file that the player has dropped or pasted through the import dialog to the board. */
export function importFile(context: ColorContext, pictures: PictureSource, file: Blob): void {
  void openLazily(
    context,
    () => import('../../pictures/components/import/import-dialog.js'),
    ({ openImportDialog }) => openImportDialog(context, file, chooserOf(context, pictures)),
  );
}
