// What the app's buttons in a game's tag do. It loads when one is first pressed.
import { clamp } from '../core/checks.js';
import type { GameMeta } from '../core/meta.js';
import { without, type Options } from '../core/options.js';
import { trim } from '../pictures/model/cells.js';
import { isOwnId } from '../pictures/model/own-id.js';
import type { Picture } from '../pictures/model/picture.js';
import type { GameTag } from './game-tag.js';
import { urlOf } from './links.js';
import { openPicker } from './pictures/picker.js';
import { openShareDialog } from './share/share-dialog.js';
import { sharePicture } from './share/share-picture.js';
import type { Shell } from './shell.js';
import { explain, t } from './text.js';

const pictureIn = (element: GameTag) => (element.save().puzzle as { picture?: Picture }).picture;

export async function sharePuzzle(shell: Shell, game: GameMeta, element: GameTag): Promise<void> {
  const settings = Object.keys(game.fields).filter(
    (name) => game.fields[name]!.isSetting && element.hasAttribute(name),
  );
  const options: Options = {
    ...element.state.options,
    ...Object.fromEntries(settings.map((name) => [name, element.getAttribute(name)!])),
  };
  if (isOwnId(options.picture ?? '')) return sharePicture(shell, pictureIn(element)!, options);
  openShareDialog(shell, {
    title: `Playtags: ${t(game.name)}`,
    url: urlOf(game.id, options),
    puzzle: { game: game.id, options },
  });
}

export function printPuzzle(shell: Shell, game: GameMeta, element: GameTag): void {
  shell.goTo('print', {
    game: game.id,
    options: element.state.options,
    picture: pictureIn(element),
  });
}

/** Enough cells for a silhouette to be known by. */
const OUTLINE_CELLS = 600;

export function chooseOutline(shell: Shell, _: GameMeta, element: GameTag): Promise<void> {
  return openPicker(shell, t('Outline from a picture'), (picture) => {
    const outline = trim(picture);
    const scale = Math.sqrt(OUTLINE_CELLS / outline.cells.length);
    const size = [outline.columns, outline.rows]
      .map((side) => clamp(Math.round(side * scale), 2, 200))
      .join('x');
    const options = { ...without(element.state.options, 'seed'), shape: 'square', size, outline };
    element.open(options).catch((failure) => shell.toasts.warn(explain(failure)));
  });
}
