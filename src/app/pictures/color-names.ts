import { colorWords, nameOfColor } from '../../pictures/color-names.js';
import { crayonBox } from '../../pictures/palettes/crayons.js';
import type { NamedColor } from '../../pictures/picture.js';
import { textIn } from '../../ui/page-text.js';

export const colorName = (entry: NamedColor): string =>
  nameOfColor(entry, (word, values) => textIn('color', word, colorWords[word], values));

/** For a drawing, whose names are its maker's to read and change. */
export const namedCrayons = (count: number): NamedColor[] =>
  crayonBox(count).map((crayon) => ({ ...crayon, name: colorName(crayon) }));
