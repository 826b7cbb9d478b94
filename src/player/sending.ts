// The fields that give a visit's puzzle on another device.
import type { Options } from '../core/options.js';
import { packPicture } from '../pictures/formats/pack-picture.js';
import { PictureLibrary } from '../pictures/library.js';
import { isOwnId } from '../pictures/model/own-id.js';
import type { Picture } from '../pictures/model/picture.js';
import type { Stores } from '../storage/stores.js';
import { isDailyDone } from './daily.js';
import { t } from './messages.js';
import type { Visit } from './visit.js';

/** Whether a visit's picture must not be shown or named yet. */
export async function isMysteryVisit(stores: Stores, visit: Visit): Promise<boolean> {
  const { game, options } = visit;
  if (!game.daily.isMystery || !options.picture) return false;
  if (visit.kind === 'daily') return !(await isDailyDone(stores, game, visit.date));
  return new PictureLibrary(stores).isMystery(options.picture);
}

/**
 * An own picture is on no other device, so it travels inside the link. So does a mystery, whose id
 * would name it. `picture` is given in both cases.
 */
export async function portableOptions(
  stores: Stores,
  visit: Visit,
): Promise<{ options: Options; picture?: Picture }> {
  const { options } = visit;
  const isOwn = isOwnId(options.picture ?? '');
  if (!isOwn && !(await isMysteryVisit(stores, visit))) return { options };
  const found = await new PictureLibrary(stores).get(options.picture!);
  const picture = isOwn ? found : { ...found, name: t('mystery') };
  return { options: { ...options, picture: await packPicture(picture) }, picture };
}
