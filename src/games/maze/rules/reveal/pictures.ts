// Finds the picture that a `reveal` stands for.
import { fromBase64Url, isBase64Url } from '../../../../core/base64.js';
import { dayNumber } from '../../../../core/dates.js';
import type { MaybePromise } from '../../../../core/maybe-promise.js';
import { hashText } from '../../../../core/random.js';
import { GALLERY } from '../../../../pictures/gallery/catalog.js';
import { loadedGalleryPicture, loadGalleryPicture } from '../../../../pictures/gallery/load.js';
import { checkNewPicture } from '../../../../pictures/model/check-picture.js';
import { quoted } from '../../../../pictures/model/errors.js';
import { isPacked } from '../../../../pictures/model/own-id.js';
import type { Picture } from '../../../../pictures/model/picture.js';
import { PATTERNS } from '../../../../pictures/patterns/catalog.js';
import { loadFamily, makePattern } from '../../../../pictures/patterns/load-pattern.js';
import { recipeOf } from '../../../../pictures/picture-id.js';
import { mazeError } from '../errors.js';
import { coloredCount, resize, scaledSize, subjectOf } from './scale.js';
import { HIDDEN_PREFIX, SURPRISE, WORD_PREFIX } from './option.js';
import { packAtOnce, unpackAtOnce } from './packed.js';
import SURPRISES from './surprises.json' with { type: 'json' };
import { wordPicture } from './word.js';

/** More would only make a link longer. */
const MOST_PACKED_CELLS = 3600;

/** The `reveal` that holds a picture itself, and so works on a device that lacks it. */
export function revealOf(given: Picture): string {
  const picture = subjectOf(checkNewPicture(given));
  const scale = Math.sqrt(MOST_PACKED_CELLS / coloredCount(picture));
  return packAtOnce(scale < 1 ? resize(picture, scaledSize(picture, scale)) : picture);
}

/**
 * Dates go through the list in turn, so that a daily or weekly maze shows all before any comes again.
 * Saves, levels and dailies hold only the seed, so the list must never change, nor grow.
 */
function surpriseFor(seed: string): string {
  const day = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(seed)
    ? dayNumber(seed)
    : undefined;
  return SURPRISES[(day ?? hashText(seed)) % SURPRISES.length]!;
}

/** The id or the word that a `reveal` hides. Any other text stays as it is. */
function uncover(reveal: string, seed: string): string {
  if (reveal === SURPRISE) return surpriseFor(seed);
  const data = reveal.slice(HIDDEN_PREFIX.length);
  const isHidden = reveal.startsWith(HIDDEN_PREFIX) && isBase64Url(data);
  return isHidden ? new TextDecoder().decode(fromBase64Url(data)) : reveal;
}

export function fetchPicture(reveal: string, seed: string): MaybePromise<unknown> {
  const id = uncover(reveal, seed);
  const recipe = recipeOf(id);
  return recipe ? loadFamily(recipe.pattern) : loadGalleryPicture(id);
}

export function fetchEveryPicture(): Promise<unknown> {
  const oneOfEachAlbum = new Map(GALLERY.map(({ theme, id }) => [theme, id])).values();
  return Promise.all([
    ...Array.from(oneOfEachAlbum, async (id) => loadGalleryPicture(id)),
    ...PATTERNS.map(async (pattern) => loadFamily(pattern)),
  ]);
}

/** It needs `fetchPicture` to be done. Only a gallery or a generated picture has an `id`. */
export function findPicture(reveal: string, seed: string): { id?: string; picture: Picture } {
  if (isPacked(reveal)) return { picture: unpackAtOnce(reveal) };
  const id = uncover(reveal, seed);
  const word = id.startsWith(WORD_PREFIX) && id.slice(WORD_PREFIX.length);
  if (word) return { picture: wordPicture(word) };
  const recipe = recipeOf(id);
  const picture = recipe ? makePattern(recipe) : loadedGalleryPicture(id);
  if (!picture) throw mazeError('bad-reveal', { value: quoted(id) });
  return { id, picture };
}
