import { readChoice, type OptionParser, type Options } from '../../core/options.js';
import { checkPicture } from '../../pictures/check-picture.js';
import { pictureError, quoted } from '../../pictures/errors.js';
import { GALLERY, galleryPicture } from '../../pictures/gallery/gallery.js';
import { isOwnId, ownIdOf } from '../../pictures/own-id.js';
import type { Picture } from '../../pictures/picture.js';
import { DEFAULT_MODE, MODES, type Mode } from './rules/choices.js';
import { readColors, readColumns, type ColorPuzzle } from './rules/options.js';

export const FIRST_PICTURE = GALLERY[0]!.id;
const IDS_TO_SUGGEST = 8;
/** Older ones are found again among the saves. */
const PICTURES_AT_HAND = 4;

/** Checks its value always, but counts only beside `src`. */
const forSrc =
  (read: OptionParser): OptionParser =>
  (text, earlier, given) => {
    const value = read(text, earlier, given);
    return earlier.src ? value : '';
  };

/** Where one element's pictures come from. Options name each by its id, so that saves can be matched. */
export class PictureSource {
  readonly #atHand = new Map<string, Picture>();

  readonly parsers: Record<string, OptionParser> = {
    picture: (text, _, given) =>
      typeof given === 'object' ? this.adopt(checkPicture(given)) : readId(text),
    src: (text, { picture }) => (picture ? '' : text),
    columns: forSrc(readColumns),
    colors: forSrc(readColors),
    mode: (text) => readChoice('mode', text, MODES),
  };

  /** Keeps a picture at hand, and gives the id by which options can name it. */
  adopt(picture: Picture, id = ownIdOf(picture)): string {
    this.forget(id);
    this.#atHand.set(id, picture);
    for (const old of [...this.#atHand.keys()].slice(0, -PICTURES_AT_HAND)) this.forget(old);
    return id;
  }

  has(id: string): boolean {
    return this.#pictureOf(id) !== undefined;
  }

  forget(id: string): void {
    this.#atHand.delete(id);
  }

  make({ picture: id = FIRST_PICTURE, mode = DEFAULT_MODE }: Options): ColorPuzzle {
    return { id, mode: mode as Mode, picture: checkPicture(this.#pictureOf(id)) };
  }

  #pictureOf(id: string): Picture | undefined {
    return galleryPicture(id) ?? this.#atHand.get(id);
  }
}

function readId(text: string): string {
  const id = text.toLowerCase().replace(/\s+/g, '-');
  if (isOwnId(id) || GALLERY.some((entry) => entry.id === id)) return id;
  const stride = Math.ceil(GALLERY.length / IDS_TO_SUGGEST);
  const allowed = GALLERY.flatMap((entry, index) => (index % stride === 0 ? entry.id : [])).join(
    ', ',
  );
  throw pictureError('unknown-picture', { value: quoted(text), allowed });
}
