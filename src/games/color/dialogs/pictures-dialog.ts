import { html } from 'lit';
import { restoreStored } from '../../../core/restore-stored.js';
import type { Card } from '../../../pictures/components/picker/cards.js';
import { openPicturePicker } from '../../../pictures/components/picker/open-picker.js';
import { checkName, checkNewName } from '../../../pictures/model/check-picture.js';
import { shownTitle } from '../../../pictures/title.js';
import { formFooter, inputField, problemOf } from '../../../ui/fields.js';
import type { ColorContext } from '../context.js';
import { chooserOf } from '../import-file.js';
import { goToPicture } from '../intents.js';
import type { PictureSource } from '../picture-source.js';
import { DEFAULT_PICTURE } from '../rules/choices.js';
import { percentDone } from '../rules/painting.js';
import { rules } from '../rules/rules.js';

/** The picker, with the player's progress in each picture. */
export function openPicturesDialog(context: ColorContext, pictures: PictureSource): Promise<void> {
  return openPicturePicker(context, {
    ...chooserOf(context, pictures),
    title: context.text('pictures'),
    playing: {
      currentId: context.game.session.puzzle.id,
      async replay(gameId) {
        const { state } = await restoreStored(rules, await pictures.library.readSave(gameId));
        return { filled: state.filled, percent: percentDone(state) };
      },
      onRename: (card) => askForName(context, pictures, card),
      onDelete: (card) => void askToDelete(context, pictures, card),
    },
  });
}

function askForName(context: ColorContext, pictures: PictureSource, card: Card): void {
  const { game, dialogs, errors, text } = context;
  let name = shownTitle(card, text);
  const onType = (typed: string) => {
    name = typed;
    dialogs.refresh();
  };
  const rename = async () => {
    await pictures.library.rename(card.id, checkName(name));
    await pictures.follow(game.session.puzzle);
    dialogs.back();
    await openPicturesDialog(context, pictures);
  };
  dialogs.openOver(text('renamePicture', { name }), () => {
    const problem = problemOf(errors, () => checkNewName(name));
    const onKeyDown = ({ key }: KeyboardEvent) => void (key === 'Enter' && !problem && rename());
    return html`<div class="form" @keydown=${onKeyDown}>
      ${inputField(text('pictureTitle'), name, onType)}
      ${formFooter(problem, { label: text('rename'), onClick: () => void rename() })}
    </div>`;
  });
}

async function askToDelete(
  context: ColorContext,
  pictures: PictureSource,
  card: Card,
): Promise<void> {
  const { game, dialogs, text } = context;
  const question = {
    title: text('deleteTitle'),
    text: text('deleteText', { name: shownTitle(card, text) }),
    action: text('delete'),
  };
  if (!(await dialogs.confirm(question))) return;
  if (card.id === game.session.puzzle.id) goToPicture(context, { picture: DEFAULT_PICTURE });
  await pictures.remove(card.id);
  await openPicturesDialog(context, pictures);
}
