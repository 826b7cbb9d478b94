import { lazyPart, loadError } from '../../core/loading.js';
import { andThen, type MaybePromise } from '../../core/maybe-promise.js';
import type { Picture } from '../model/picture.js';
import { PATTERNS, type Pattern, type Recipe } from './catalog.js';
import type { Family } from './kit/surface.js';

const FAMILIES: Record<Pattern, () => Promise<{ draw: Family }>> = {
  mandala: () => import('./families/mandala.js'),
  quilt: () => import('./families/quilt.js'),
  landscape: () => import('./families/landscape.js'),
  'stained-glass': () => import('./families/stained-glass.js'),
  town: () => import('./families/town.js'),
};

type Generate = (recipe: Recipe) => Picture;

const generators = new Map<Pattern, Generate>();

/** Makes every family's pictures come at once from now on. */
export function providePatterns(generate: Generate): void {
  for (const pattern of PATTERNS) generators.set(pattern, generate);
}

/** Fetches the code of one family, unless it is there already. */
export function loadFamily(pattern: Pattern): MaybePromise<void> {
  if (generators.has(pattern)) return;
  return lazyPart(Promise.all([FAMILIES[pattern](), import('./kit/finish.js')])).then(
    ([{ draw }, { pictureFrom }]) =>
      void generators.set(pattern, (recipe) => pictureFrom(draw, recipe)),
  );
}

/** Makes the same picture as `generatePicture`, once `loadFamily` is done. */
export function makePattern(recipe: Recipe): Picture {
  const generate = generators.get(recipe.pattern);
  if (!generate) throw loadError('part-not-loaded');
  return generate(recipe);
}

export const loadPattern = (recipe: Recipe): MaybePromise<Picture> =>
  andThen(loadFamily(recipe.pattern), () => makePattern(recipe));
