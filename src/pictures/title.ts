import type { Translate } from '../i18n/messages.js';
import { isOwnId } from './model/own-id.js';

export const titleMessages = { pictureName: '{name}', untitled: 'My picture', mystery: 'Mystery' };
export const sumMessages = {
  'sums-10': 'Sums to 10',
  'sums-20': 'Sums to 20',
  'sums-100': 'Sums to 100',
  times: 'Times tables',
};
type Text = Translate<typeof titleMessages>;

/** A language pack finds a gallery picture's name by its `id`. */
export function pictureTitle(id: string, name: string, text: Text): string {
  return text('pictureName', { id, name: name || text('untitled') });
}

/** A mystery from the gallery has no title yet. Whoever sends one chooses what its name gives away. */
export function shownTitle(
  { id, name, isMystery }: { id: string; name: string; isMystery: boolean },
  text: Text,
): string {
  return isMystery && !isOwnId(id) ? text('mystery') : pictureTitle(id, name, text);
}
