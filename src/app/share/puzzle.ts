import type { GameMeta } from '../../core/meta.js';
import type { Options } from '../../core/options.js';
import { isOwnId } from '../../pictures/own-id.js';
import { packPicture } from '../../pictures/pack-picture.js';
import type { Picture } from '../../pictures/picture.js';
import type { GameTag } from '../game-tags.js';
import { urlOf } from '../links.js';
import { savePictureFile } from '../pictures/files.js';
import type { Shell } from '../shell.js';
import { openShareDialog } from './share-dialog.js';

/** An own picture is on no other device, so it travels inside the link. */
export async function sharePicture(
  shell: Shell,
  picture: Picture,
  options: Options = {},
): Promise<void> {
  const url = urlOf('color', { ...options, picture: await packPicture(picture) });
  openShareDialog(shell, {
    title: 'Playtags: a picture to color',
    url,
    saveFile: () => savePictureFile(picture),
  });
}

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
  openShareDialog(shell, { title: `Playtags: ${game.name}`, url: urlOf(game.id, options) });
}

export function printPuzzle(shell: Shell, game: GameMeta, element: GameTag): void {
  shell.goTo('print', {
    game: game.id,
    options: element.state.options,
    picture: pictureIn(element),
  });
}
