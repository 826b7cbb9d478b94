import { asPartOf } from '../../i18n/messages.js';
import type { Naming } from '../../i18n/naming.js';
import { GALLERY } from '../../pictures/gallery/catalog.js';
import { pictureIdOf, pictureOptions } from '../../pictures/picture-id.js';
import { presetOfLabels } from '../../pictures/questions/option.js';
import { questionsTitle, questionTitleMessages } from '../../pictures/questions/title.js';
import { pictureTitle, titleMessages } from '../../pictures/title.js';
import { DEFAULT_PICTURE } from './rules/choices.js';

const messages = {
  name: 'Color by number',
  ...titleMessages,
  ...questionTitleMessages,
  comma: ', ',
};

export const naming: Naming<keyof typeof messages> = {
  messages,

  title(options, text, ownName = '') {
    const { labels, questions = presetOfLabels(labels) } = options;
    const picture = pictureIdOf(options) ?? DEFAULT_PICTURE;
    const name = GALLERY.find(({ id }) => id === picture)?.name ?? ownName;
    const title = pictureTitle(picture, name, text);
    const comma = text('comma');
    return questions ? asPartOf(comma, title) + comma + questionsTitle(questions, text) : title;
  },

  /** A variant reads `tulip`, `tulip/free`, `tulip/add:20` or `quilt:small:k3x9`. */
  optionsOf(variant) {
    const [picture = '', ...extras] = variant.split('/');
    const asked = extras.filter((extra) => extra !== 'free').join('/');
    const questions = presetOfLabels(asked) ?? asked;
    return { ...pictureOptions(picture), ...(questions && { questions }) };
  },
};
