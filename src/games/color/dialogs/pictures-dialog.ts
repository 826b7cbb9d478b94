import { html } from 'lit';
import { restoreStored } from '../../../core/restore-stored.js';
import type { Card } from '../../../pictures/components/picker/cards.js';
import { openPicturePicker } from '../../../pictures/components/picker/open-picker.js';
import { checkName, checkNewName } from '../../../pictures/model/check-picture.js';
import { shownTitle } from '../../../pictures/title.js';
import { formFooter, inputField, problemOf } from '../../../ui/fields.js';
import type { ColorContext } from '../context.js';
import { chooserOf } from '../import-file.js';
import type { PictureSource } from '../picture-source.js';
import { DEFAULT_PICTURE } from '../rules/choices.js';
import { percentDone } from '../rules/painting.js';
import { rules } from '../rules/rules.js';

/** The picker, with the player's progress in each picture. */
export function openPicturesDialog(context: ColorContext, pictures: PictureSource): Promise<void> {
  return openPicturePicker(context, {
    ...chooserOf(context, pictures),
    title: context.text('pictures'),
    use: 'playing',
    playing: {
      currentId: () => context.game.session.puzzle.id,
      async replay(gameId) {
        const { state } = await restoreStored(rules, await pictures.library.readSave(gameId));
        return { filled: state.filled, percent: percentDone(state) };
      },
      rename: (card) => rename(context, pictures, card),
      remove: (card) => remove(context, pictures, card),
    },
  });
}

/** Gives nothing if the player closes the sheet instead. */
function askForName({ dialogs, errors, text }: ColorContext, oldName: string) {
  return new Promise<string | undefined>((resolve) => {
    let name = oldName;
    const onType = (typed: string) => {
      name = typed;
      dialogs.refresh();
    };
    const accept = () => {
      resolve(checkName(name));
      dialogs.back();
    };
    const body = () => {
      const problem = problemOf(errors, () => checkNewName(name));
      const onKeyDown = (event: KeyboardEvent) => {
        if (event.key !== 'Enter' || event.isComposing || problem) return;
        // Otherwise the same key press would activate the button that gets the focus back.
        event.preventDefault();
        accept();
      };
      return html`<div class="form" @keydown=${onKeyDown}>
        ${inputField(text('pictureTitle'), name, onType)}
        ${formFooter(problem, { label: text('rename'), onClick: accept })}
      </div>`;
    };
    dialogs.openOver(text('renamePicture', { name }), body, () => resolve(undefined));
  });
}

async function rename(context: ColorContext, pictures: PictureSource, card: Card) {
  const name = await askForName(context, shownTitle(card, context.text));
  if (name === undefined) return false;
  await pictures.library.rename(card.id, name);
  await pictures.follow(context.game.session.puzzle);
  return true;
}

async function remove({ game, dialogs, text }: ColorContext, pictures: PictureSource, card: Card) {
  const question = {
    title: text('deleteTitle'),
    text: text('deleteText', { name: shownTitle(card, text) }),
    action: text('delete'),
  };
  if (!(await dialogs.confirm(question))) return false;
  const { id, mode } = game.session.puzzle;
  if (card.id === id)
    game.dispatch({ type: 'switch', options: { picture: DEFAULT_PICTURE, mode } });
  await pictures.remove(card.id);
  return true;
}
