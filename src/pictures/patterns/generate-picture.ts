import type { Picture } from '../model/picture.js';
import type { Pattern, Recipe } from './catalog.js';
import { draw as landscape } from './families/landscape.js';
import { draw as mandala } from './families/mandala.js';
import { draw as quilt } from './families/quilt.js';
import { draw as stainedGlass } from './families/stained-glass.js';
import { draw as town } from './families/town.js';
import { pictureFrom } from './kit/finish.js';
import type { Family } from './kit/surface.js';

export const FAMILIES: Record<Pattern, Family> = {
  mandala,
  quilt,
  landscape,
  'stained-glass': stainedGlass,
  town,
};

/** It brings the code of every family. `loadPattern` fetches only the one that it needs. */
export function generatePicture(recipe: Recipe): Picture {
  return pictureFrom(FAMILIES[recipe.pattern], recipe);
}
