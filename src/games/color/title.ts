import type { Naming } from '../../i18n/naming.js';
import { GALLERY } from '../../pictures/gallery/catalog.js';
import { pictureTitle, titleMessages } from '../../pictures/title.js';
import { DEFAULT_PICTURE } from './rules/choices.js';

export const naming: Naming<keyof typeof titleMessages> = {
  messages: titleMessages,
  title: ({ picture = DEFAULT_PICTURE }, text, ownName = '') =>
    pictureTitle(picture, GALLERY.find(({ id }) => id === picture)?.name ?? ownName, text),
  optionsOf: (variant) => ({ picture: variant.split('/')[0]! }),
};
