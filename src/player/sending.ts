// The fields that give a visit's puzzle on another device.
import type { Options } from '../core/options.js';
import { packPicture } from '../pictures/formats/pack-picture.js';
import { PictureLibrary } from '../pictures/library.js';
import { isOwnId } from '../pictures/model/own-id.js';
import type { Picture } from '../pictures/model/picture.js';
import type { Stores } from '../storage/stores.js';

/**
 * An own picture is on no other device, so it travels inside the link. So does a mystery, whose id
 * would name it. `picture` is given in both cases.
 */
export async function portableOptions(
  stores: Stores,
  options: Options,
): Promise<{ options: Options; picture?: Picture }> {
  const { picture: id } = options;
  const library = new PictureLibrary(stores);
  const isOwn = isOwnId(id ?? '');
  const found = id && (isOwn || (await library.isMystery(id))) && (await library.get(id));
  if (!found) return { options };
  const picture = isOwn ? found : { ...found, name: '' };
  return { options: { ...options, picture: await packPicture(picture) }, picture };
}
