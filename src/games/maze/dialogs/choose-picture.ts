import { GameError } from '../../../core/errors.js';
import { gameMessages } from '../../../element/messages.js';
import { openPicturePicker } from '../../../pictures/components/picker/open-picker.js';
import { PictureLibrary, type PictureChooser } from '../../../pictures/library.js';
import { pictureMessages } from '../../../pictures/messages.js';
import { pictureErrors } from '../../../pictures/model/errors.js';
import type { MazeContext } from '../context.js';

/** Offers the gallery, generated pictures, the player's own and an import. */
export function choosePicture(context: MazeContext, onPick: PictureChooser['onPick']) {
  const { dialogs, pictures } = context;
  const text = pictures.translator({ ...gameMessages, ...pictureMessages });
  // The maze's own texts do not have the errors of an import.
  const translated = (failure: unknown) =>
    failure instanceof GameError && failure.code in pictureErrors
      ? new GameError(
          failure.code,
          text(failure.code as keyof typeof pictureErrors, failure.values),
        )
      : failure;
  const errors = {
    explain: (failure: unknown) => context.errors.explain(translated(failure)),
    report: (failure: unknown) => context.errors.report(translated(failure)),
  };
  return openPicturePicker(
    { dialogs, errors, text },
    {
      title: context.text('choosePicture'),
      action: context.text('makeMaze'),
      use: 'reveal',
      library: new PictureLibrary(pictures.stores()),
      onPick,
    },
  );
}
