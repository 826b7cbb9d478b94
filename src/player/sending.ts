// The fields that give a visit's puzzle on another device.
import type { Options } from '../core/options.js';
import { packPicture } from '../pictures/formats/pack-picture.js';
import { PictureLibrary } from '../pictures/library.js';
import { isOwnId } from '../pictures/model/own-id.js';
import type { Picture } from '../pictures/model/picture.js';
import { pictureIdOf, travelsById, withPicture } from '../pictures/picture-id.js';
import type { Stores } from '../storage/stores.js';
import { isDailyDone } from './daily.js';
import { t } from './messages.js';
import type { Visit } from './visit.js';

/** Whether a visit's picture must not be shown or named yet. */
export async function isMysteryVisit(stores: Stores, visit: Visit): Promise<boolean> {
  const { game, options } = visit;
  const id = pictureIdOf(options);
  if (!game.daily.isMystery || !id) return false;
  if (visit.kind === 'daily') return !(await isDailyDone(stores, game, visit.date));
  return new PictureLibrary(stores).isMystery(id);
}

/** `picture` is given if it travels inside the options. */
export async function portableOptions(
  stores: Stores,
  visit: Visit,
): Promise<{ options: Options; picture?: Picture }> {
  const { options } = visit;
  const id = pictureIdOf(options);
  if (!id || travelsById(id, await isMysteryVisit(stores, visit))) return { options };
  const found = await new PictureLibrary(stores).get(id);
  const picture = isOwnId(id) ? found : { ...found, name: t('mystery') };
  return { options: withPicture(options, await packPicture(picture)), picture };
}
