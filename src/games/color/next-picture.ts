import type { Options } from '../../core/options.js';
import { snapshot } from '../../pictures/components/grid/bitmap.js';
import { UNTOUCHED, type PictureLibrary } from '../../pictures/library.js';
import { picturesAfter } from './daily.js';

export interface NextPicture {
  options: Options;
  preview: HTMLCanvasElement;
  /** How many pictures have been finished so far. */
  albumCount: number;
}

/** The gallery picture to color after `id`: one that is neither finished nor a mystery, while any is. */
export async function findNextPicture(library: PictureLibrary, id: string): Promise<NextPicture> {
  const progress = await library.progress();
  const progressOf = (each: string) => progress.get(each) ?? UNTOUCHED;
  const others = picturesAfter(id).filter((each) => !progressOf(each).isMystery);
  const picture = others.find((each) => !progressOf(each).isFinished) ?? others[0] ?? id;
  return {
    options: progressOf(picture).game?.options ?? { picture },
    preview: snapshot(await library.get(picture)),
    albumCount: [...progress.values()].filter(({ isFinished }) => isFinished).length,
  };
}
