import { lazyPart } from '../../core/loading.js';
import type { MaybePromise } from '../../core/maybe-promise.js';
import type { Picture } from '../model/picture.js';

type LookUp = (id: string) => Picture | undefined;

let lookUp: LookUp | undefined;

/** Makes the gallery's pictures come at once from now on. */
export function provideGallery(galleryPicture: LookUp): void {
  lookUp = galleryPicture;
}

export function loadGalleryPicture(id: string): MaybePromise<Picture | undefined> {
  if (lookUp) return lookUp(id);
  return lazyPart(import('./gallery.js')).then(({ galleryPicture }) => {
    provideGallery(galleryPicture);
    return galleryPicture(id);
  });
}
