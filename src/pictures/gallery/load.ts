/// <reference types="vite/types/importMeta.d.ts" />
import { lazyPart, loadError } from '../../core/loading.js';
import type { MaybePromise } from '../../core/maybe-promise.js';
import type { Picture } from '../model/picture.js';
import { albumOf, pictureIn, type Album } from './album.js';
import { GALLERY } from './catalog.js';

type LookUp = (id: string) => Picture | undefined;

let lookUp: LookUp | undefined;
const albumsByTheme = new Map<string, Album>();

/** Makes the gallery's pictures come at once from now on. */
export function provideGallery(galleryPicture: LookUp): void {
  lookUp = galleryPicture;
}

async function loadAlbum(theme: string): Promise<Album> {
  const files = import.meta.glob<Album>('./albums/*.json', { import: 'default' });
  const album = await lazyPart(files[`./albums/${albumOf(theme)}.json`]!());
  albumsByTheme.set(theme, album);
  return album;
}

const themeOf = (id: string) => GALLERY.find((entry) => entry.id === id)?.theme;

/** For code that cannot wait, once `loadGalleryPicture` is done. */
export function loadedGalleryPicture(id: string): Picture | undefined {
  if (lookUp) return lookUp(id);
  const theme = themeOf(id);
  if (!theme) return undefined;
  const album = albumsByTheme.get(theme);
  if (!album) throw loadError('part-not-loaded');
  return pictureIn(album, id);
}

/** Gives the picture at once if its album has been loaded. */
export function loadGalleryPicture(id: string): MaybePromise<Picture | undefined> {
  const theme = themeOf(id);
  if (lookUp || !theme || albumsByTheme.has(theme)) return loadedGalleryPicture(id);
  return loadAlbum(theme).then((album) => pictureIn(album, id));
}
