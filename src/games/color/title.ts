import { asPartOf } from '../../i18n/messages.js';
import type { Naming } from '../../i18n/naming.js';
import { GALLERY } from '../../pictures/gallery/catalog.js';
import { isSumKind } from '../../pictures/model/label-kinds.js';
import { pictureIdOf, pictureOptions } from '../../pictures/picture-id.js';
import { pictureTitle, sumMessages, titleMessages } from '../../pictures/title.js';
import { DEFAULT_PICTURE } from './rules/choices.js';

const messages = { ...titleMessages, ...sumMessages, comma: ', ' };

export const naming: Naming<keyof typeof messages> = {
  messages,

  title(options, text, ownName = '') {
    const { labels } = options;
    const picture = pictureIdOf(options) ?? DEFAULT_PICTURE;
    const name = GALLERY.find(({ id }) => id === picture)?.name ?? ownName;
    const title = pictureTitle(picture, name, text);
    const comma = text('comma');
    return isSumKind(labels) ? asPartOf(comma, title) + comma + text(labels) : title;
  },

  /** A variant reads `tulip`, `tulip/free`, `tulip/sums-20` or `quilt:small:k3x9`. */
  optionsOf(variant) {
    const [picture = '', ...extras] = variant.split('/');
    const labels = extras.find(isSumKind);
    return { ...pictureOptions(picture), ...(labels && { labels }) };
  },
};
