import { isOwnId } from '../../../pictures/model/own-id.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { hideReveal } from '../rules/reveal/option.js';
import { revealOf } from '../rules/reveal/pictures.js';

/** An own picture is on no other device, so the maze holds it. */
export const pickedReveal = ({ id, picture }: { id: string; picture: Picture }): string =>
  isOwnId(id) ? revealOf(picture) : hideReveal(id);
