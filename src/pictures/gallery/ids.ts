import { pictureError, quoted } from '../model/errors.js';
import { isOwnId, isPacked } from '../model/own-id.js';
import { GALLERY } from './catalog.js';

const IDS_TO_SUGGEST = 8;

/** Reads the id of a gallery or own picture as people type it. A packed picture stays as it is. */
export function parsePictureId(text: string): string {
  if (isPacked(text)) return text;
  const id = text.toLowerCase().replace(/\s+/g, '-');
  if (isOwnId(id) || GALLERY.some((entry) => entry.id === id)) return id;
  const stride = Math.ceil(GALLERY.length / IDS_TO_SUGGEST);
  const suggested = GALLERY.filter((_, index) => index % stride === 0).map((entry) => entry.id);
  throw pictureError('unknown-picture', { value: quoted(text), allowed: suggested.join(', ') });
}
