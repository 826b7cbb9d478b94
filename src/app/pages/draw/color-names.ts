// A default name is stored as a crayon's English name, and translated wherever it is shown.
import { textIn } from '../../../i18n/page-text.js';
import { colorWords, isCrayonName, nameOfColor } from '../../../pictures/model/color-names.js';
import type { NamedColor, Picture } from '../../../pictures/model/picture.js';
import { BOX_SIZES, crayonBox } from '../../../pictures/palettes/crayons.js';
import version2Names from './version-2-names.json' with { type: 'json' };

const CRAYONS = crayonBox(Math.max(...BOX_SIZES));
/** Version 2 stored the crayons' names in the language of whoever drew. */
const TRANSLATED_NAMES = new Set(Object.values(version2Names).flatMap((list) => list.split(',')));

export const colorName = (entry: NamedColor): string =>
  nameOfColor(entry, (word, values) => textIn('color', word, colorWords[word], values));

export const isDefaultName = (name = ''): boolean =>
  isCrayonName(name) || TRANSLATED_NAMES.has(name);

/** Makes a default name fit its color. A name of the artist's own stays. */
export function withFittingName<Entry extends NamedColor>(entry: Entry): Entry {
  if (!isDefaultName(entry.name)) return entry;
  const { color } = entry;
  return { ...entry, name: nameOfColor(CRAYONS.find((each) => each.color === color) ?? { color }) };
}

export const withFittingNames = (picture: Picture): Picture => ({
  ...picture,
  palette: picture.palette.map(withFittingName),
});
