import { GALLERY } from '../../pictures/gallery/catalog.js';

/** The whole gallery from the picture after `id`: the rest of its album, and then album by album. */
export function picturesAfter(id = ''): string[] {
  const at = GALLERY.findIndex((entry) => entry.id === id);
  const after = [...GALLERY.slice(at + 1), ...GALLERY.slice(0, at + 1)];
  const isAlike = (entry: (typeof GALLERY)[number]) =>
    entry.theme === GALLERY[at]?.theme && entry.id !== id;
  return [...after.filter(isAlike), ...after.filter((entry) => !isAlike(entry))].map(
    (entry) => entry.id,
  );
}
