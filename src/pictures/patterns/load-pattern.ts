import { lazyPart } from '../../core/loading.js';
import type { Picture } from '../model/picture.js';
import { readRecipe, type Pattern, type PatternOptions } from './catalog.js';
import type { Family } from './kit/surface.js';

const FAMILIES: Record<Pattern, () => Promise<{ draw: Family }>> = {
  mandala: () => import('./families/mandala.js'),
  quilt: () => import('./families/quilt.js'),
  landscape: () => import('./families/landscape.js'),
  'stained-glass': () => import('./families/stained-glass.js'),
  town: () => import('./families/town.js'),
};

/** Makes the same picture as `generatePicture`, and fetches only the code of its family. */
export async function loadPattern(options: PatternOptions): Promise<Picture> {
  const recipe = readRecipe(options);
  const [{ draw }, { pictureFrom }] = await lazyPart(
    Promise.all([FAMILIES[recipe.pattern](), import('./kit/finish.js')]),
  );
  return pictureFrom(draw, recipe);
}
