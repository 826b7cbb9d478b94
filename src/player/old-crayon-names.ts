import type { Picture } from '../pictures/model/picture.js';
import { BOX_SIZES, crayonBox } from '../pictures/palettes/crayons.js';
import translations from './old-crayon-names.json' with { type: 'json' };

const CRAYONS = crayonBox(Math.max(...BOX_SIZES));
/** The crayons' names in each language of the second release, in the order of the box. */
const LANGUAGES = [
  CRAYONS.map(({ name }) => name),
  ...Object.values(translations).map((list) => list.split(',')),
];

/**
 * The second release named crayons in the artist's language, and kept a name when its color changed. Here an
 * unchanged crayon gets its English name, which is translated for each reader, and a changed one
 * none. The language is the one that most unchanged crayons have, and names in any other stay.
 */
export function withoutDefaultNames(picture: Picture): Picture {
  const places = picture.palette.map(({ color }) =>
    CRAYONS.findIndex((each) => each.color === color),
  );
  const counts = LANGUAGES.map(
    (names) => picture.palette.filter(({ name }, at) => name && name === names[places[at]!]).length,
  );
  const defaults = LANGUAGES[counts.indexOf(Math.max(...counts))]!;
  const palette = picture.palette.map((entry, at) =>
    defaults.includes(entry.name)
      ? { label: entry.label, color: entry.color, ...CRAYONS[places[at]!] }
      : entry,
  );
  return { ...picture, palette };
}
