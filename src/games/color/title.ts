import type { Translate } from '../../i18n/messages.js';
import type { Naming } from '../../i18n/naming.js';
import { GALLERY } from '../../pictures/gallery/catalog.js';
import { DEFAULT_PICTURE } from './rules/choices.js';

const messages = { pictureName: '{name}', untitled: 'My picture' };

/** A language pack finds a gallery picture's name by its `id`. */
export function titleOf(id: string, name: string, text: Translate<typeof messages>): string {
  return text('pictureName', { id, name: name || text('untitled') });
}

export const naming: Naming<keyof typeof messages> = {
  messages,
  title: ({ picture = DEFAULT_PICTURE }, text, ownName = '') =>
    titleOf(picture, GALLERY.find(({ id }) => id === picture)?.name ?? ownName, text),
  optionsOf: (variant) => ({ picture: variant.split('/')[0]! }),
};
