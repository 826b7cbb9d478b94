import { randomSeed } from '../../core/ids.js';
import type { Options } from '../../core/options.js';
import { pictureIdOf } from '../../pictures/picture-id.js';
import { DEFAULT_PICTURE } from './rules/choices.js';

/** The id of the picture that options ask for. A `pattern` without a seed gets a fresh one. */
export function dealPicture(options: Options): string {
  return pictureIdOf({ seed: randomSeed(), ...options }) ?? DEFAULT_PICTURE;
}
