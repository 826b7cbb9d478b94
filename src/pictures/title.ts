import { hashText } from '../core/random.js';
import type { Translate } from '../i18n/messages.js';
import { isOwnId } from './model/own-id.js';
import { patternMessages } from './patterns/catalog.js';
import { recipeOf } from './picture-id.js';

export const titleMessages = {
  ...patternMessages,
  patternTitle: '{name} {number}',
  pictureName: '{name}',
  untitled: 'My picture',
  mystery: 'Mystery',
};
type Text = Translate<typeof titleMessages>;

/** A language pack finds a gallery picture's name by its `id`. A generated one has its family's,
 * and a number of three digits that tells it from the others. */
export function pictureTitle(id: string, name: string, text: Text): string {
  const recipe = recipeOf(id);
  if (recipe)
    return text('patternTitle', { name: text(recipe.pattern), number: 100 + (hashText(id) % 900) });
  return text('pictureName', { id, name: name || text('untitled') });
}

/** A mystery has no title yet, unless it was sent: the sender chooses what its name gives away. */
export function shownTitle(
  { id, name, isMystery }: { id: string; name: string; isMystery: boolean },
  text: Text,
): string {
  return isMystery && !isOwnId(id) ? text('mystery') : pictureTitle(id, name, text);
}
