import { PICTURE_GAME } from '../../../games/registry.js';
import { textIn } from '../../../i18n/page-text.js';
import { colorWords, nameOfColor } from '../../../pictures/model/color-names.js';
import type { NamedColor } from '../../../pictures/model/picture.js';

export const colorName = (entry: NamedColor): string =>
  nameOfColor(entry, (word, values) => textIn(PICTURE_GAME.id, word, colorWords[word], values));
