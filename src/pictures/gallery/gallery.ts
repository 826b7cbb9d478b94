import type { Picture } from '../model/picture.js';
import { GALLERY } from './catalog.js';
import { decodePicture } from './decode.js';
import { PACKED_PICTURES } from './pictures.js';

const decoded = new Map<string, Picture>();

/** This module brings all the gallery's cells with it. `loadGalleryPicture` loads it when wanted. */
export function galleryPicture(id: string): Picture | undefined {
  const entry = GALLERY.find((each) => each.id === id);
  if (entry && !decoded.has(id)) decoded.set(id, decodePicture(entry.name, PACKED_PICTURES[id]!));
  return decoded.get(id);
}
