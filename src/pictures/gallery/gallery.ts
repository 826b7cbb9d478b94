import type { Picture } from '../picture.js';
import { decodePicture } from './decode.js';
import { PICTURES_BY_THEME } from './pictures.js';

/** Grouped by theme, with the default picture first. Ids are permanent. */
export const GALLERY: readonly { id: string; name: string; theme: string }[] = Object.entries(
  PICTURES_BY_THEME,
).flatMap(([theme, lines]) =>
  lines.map((line) => {
    const [id = '', name = ''] = line.split('|', 2);
    return { id, name, theme };
  }),
);

export const DEFAULT_PICTURE = GALLERY[0]!.id;

const decoded = new Map<string, Picture>();

export function galleryPicture(id: string): Picture | undefined {
  if (!decoded.has(id)) {
    const index = GALLERY.findIndex((entry) => entry.id === id);
    const line = Object.values(PICTURES_BY_THEME).flat()[index];
    if (line) decoded.set(id, decodePicture(line));
  }
  return decoded.get(id);
}
