// One string says which picture: `tulip` from the gallery, `own-1x2y`, or `mandala:small:k3x9`.
import { only, without, type Options } from '../core/options.js';
import { isOwnId } from './model/own-id.js';
import { DEFAULT_PATTERN_SIZE, PATTERN_SIZES, PATTERNS, type Recipe } from './patterns/catalog.js';

/** The options that name a picture between them. */
export const PICTURE_OPTIONS = ['picture', 'pattern', 'size', 'seed'];

/** The same, less a `seed` that only chooses questions. */
export const pictureOptionsIn = ({ pattern }: Options): string[] =>
  pattern ? PICTURE_OPTIONS : PICTURE_OPTIONS.filter((name) => name !== 'seed');

/** A slash in the seed is escaped, as it ends the id in a result's variant. */
export function generatedId({ pattern, size, seed }: Record<keyof Recipe, string>): string {
  return `${pattern}:${size}:${seed.replace(/[%/]/g, encodeURIComponent)}`;
}

/** Gives nothing unless `generatedId` has made the id, from good values. */
export function recipeOf(id: string): Recipe | undefined {
  const [first, second, ...rest] = id.split(':');
  const pattern = PATTERNS.find((each) => each === first);
  const size = PATTERN_SIZES.find((each) => each === second);
  const seed = rest.join(':').replace(/%25|%2F/g, decodeURIComponent);
  const recipe = pattern && size && { pattern, size, seed: seed.trim() };
  return recipe && seed && generatedId(recipe) === id ? recipe : undefined;
}

/** The attribute values that give a picture. */
export function pictureOptions(id: string): Options {
  const recipe = recipeOf(id);
  return recipe ? { ...recipe } : { picture: id };
}

/** The reverse. A `pattern` names no picture until it has a seed. */
export function pictureIdOf(options: Options): string | undefined {
  const { picture, pattern, size = DEFAULT_PATTERN_SIZE, seed } = options;
  return picture ?? (pattern && seed ? generatedId({ pattern, size, seed }) : undefined);
}

/**
 * Whether a link can do with the id, and need not hold the picture. An own picture is on no other
 * device, and any other id would give a mystery away.
 */
export const travelsById = (id: string, isMystery: boolean): boolean => !isOwnId(id) && !isMystery;

/** The same options, for another picture. Questions keep their seed, unless the picture has one. */
export const withPicture = (options: Options, id: string): Options => ({
  ...pictureOptions(id),
  ...without(options, ...PICTURE_OPTIONS),
  ...(options.questions && !recipeOf(id) && only(options, 'seed')),
});
