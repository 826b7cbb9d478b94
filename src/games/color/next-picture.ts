import type { Options } from '../../core/options.js';
import { fingerprint } from '../../core/random.js';
import { snapshot } from '../../pictures/components/grid/bitmap.js';
import { UNTOUCHED, type PictureLibrary, type PictureProgress } from '../../pictures/library.js';
import type { Recipe } from '../../pictures/patterns/catalog.js';
import { generatedId, pictureOptions, recipeOf } from '../../pictures/picture-id.js';
import { picturesAfter } from './picture-order.js';
import type { ColorPuzzle } from './rules/options.js';

export interface NextPicture {
  options: Options;
  preview: HTMLCanvasElement;
  /** How many pictures have been finished so far. */
  albumCount: number;
}

type ProgressOf = (id: string) => PictureProgress;

/** The next picture that is no mystery, and if possible not yet finished. */
function nextInGallery(id: string, progressOf: ProgressOf): string {
  const others = picturesAfter(id).filter((each) => !progressOf(each).isMystery);
  return others.find((each) => !progressOf(each).isFinished) ?? others[0] ?? id;
}

/** Each seed follows from the one before, so the picture that was previewed is the one that opens. */
function nextInFamily(recipe: Recipe, progressOf: ProgressOf): string {
  for (let { seed } = recipe; ;) {
    seed = fingerprint(seed);
    const id = generatedId({ ...recipe, seed });
    if (!progressOf(id).isFinished) return id;
  }
}

/**
 * After a generated picture comes another of its family and size, and after any other, the gallery.
 * It takes up a game that is under way only if that has the same questions, or like this one, none.
 */
export async function findNextPicture(
  library: PictureLibrary,
  { id, questions }: ColorPuzzle,
): Promise<NextPicture> {
  const progress = await library.progress();
  const progressOf = (each: string) => progress.get(each) ?? UNTOUCHED;
  const recipe = recipeOf(id);
  const picture = recipe ? nextInFamily(recipe, progressOf) : nextInGallery(id, progressOf);
  const begun = progressOf(picture).game?.options;
  return {
    options: begun && begun.questions === questions ? begun : pictureOptions(picture),
    preview: snapshot(await library.get(picture)),
    albumCount: [...progress.values()].filter(({ isFinished }) => isFinished).length,
  };
}
