import { snapshot } from '../pictures/components/grid/bitmap.js';
import { PictureLibrary } from '../pictures/library.js';
import type { Stores } from '../storage/stores.js';

export interface AlbumPicture {
  /** The picture's present name. A result's label has the name from when it was played. */
  name: string;
  canvas: HTMLCanvasElement;
}

export async function loadAlbumPicture(stores: Stores, id: string): Promise<AlbumPicture> {
  const picture = await new PictureLibrary(stores).get(id);
  return { name: picture.name, canvas: snapshot(picture) };
}
