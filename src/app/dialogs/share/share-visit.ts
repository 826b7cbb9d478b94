import { savePictureFile } from '../../../pictures/formats/save-picture.js';
import { linkTo } from '../../../player/links.js';
import { portableOptions } from '../../../player/sending.js';
import { gameName } from '../../../player/titles.js';
import { fieldsOf, type Visit } from '../../../player/visit.js';
import type { AppElement } from '../../shell/app-element.js';
import { t } from './messages.js';
import { openShareSheet } from './share-sheet.js';

export async function shareVisit(host: AppElement, visit: Visit): Promise<void> {
  const { game } = visit;
  const { options, picture } =
    visit.kind === 'daily'
      ? { options: fieldsOf(visit) }
      : await portableOptions(host.stores, visit);
  openShareSheet(host, {
    title: picture ? t('pictureShareTitle') : `Playtags: ${gameName(game)}`,
    link: linkTo(game.id, options),
    embedLink: linkTo(`embed/${game.id}`, fieldsOf(visit)),
    saveFile: picture && (() => savePictureFile(picture)),
  });
}
