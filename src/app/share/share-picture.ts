import type { Options } from '../../core/options.js';
import { packPicture } from '../../pictures/formats/pack-picture.js';
import type { Picture } from '../../pictures/model/picture.js';
import { urlOf } from '../links.js';
import { savePictureFile } from '../pictures/files.js';
import type { Shell } from '../shell.js';
import { t } from '../text.js';
import { openShareDialog } from './share-dialog.js';

/** An own picture is on no other device, so it travels inside the link. */
export async function sharePicture(
  shell: Shell,
  picture: Picture,
  options: Options = {},
): Promise<void> {
  const fields = { ...options, picture: await packPicture(picture) };
  openShareDialog(shell, {
    title: t('Playtags: a picture to color'),
    url: urlOf('color', fields),
    puzzle: { game: 'color', options: fields },
    saveFile: () => savePictureFile(picture),
  });
}
