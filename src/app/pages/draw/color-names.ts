import { colorWords, nameOfColor } from '../../../pictures/model/color-names.js';
import { crayonBox } from '../../../pictures/palettes/crayons.js';
import type { NamedColor } from '../../../pictures/model/picture.js';
import { textIn } from '../../../i18n/page-text.js';

export const colorName = (entry: NamedColor): string =>
  nameOfColor(entry, (word, values) => textIn('color', word, colorWords[word], values));

/** For a drawing, whose names are its maker's to read and change. */
export const namedCrayons = (count: number): NamedColor[] =>
  crayonBox(count).map((crayon) => ({ ...crayon, name: colorName(crayon) }));
