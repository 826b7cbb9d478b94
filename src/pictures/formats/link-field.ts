import { GALLERY } from '../gallery/catalog.js';
import { galleryPicture } from '../gallery/gallery.js';
import { ownIdOf } from '../model/own-id.js';
import { packPicture } from './pack-picture.js';
import type { Picture } from '../model/picture.js';

/** Its id, if the gallery has this very picture. */
export const galleryIdOf = (picture: Picture): string | undefined =>
  GALLERY.find(
    ({ id, name }) => name === picture.name && ownIdOf(galleryPicture(id)!) === ownIdOf(picture),
  )?.id;

/** The value of `picture` that gives this picture on any device. */
export const pictureField = async (picture: Picture): Promise<string> =>
  galleryIdOf(picture) ?? packPicture(picture);
