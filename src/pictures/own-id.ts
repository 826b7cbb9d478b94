import { fingerprint } from '../core/random.js';
import type { Picture } from './picture.js';

const OWN_PREFIX = 'own-';

export const isOwnId = (id: string): boolean => id.startsWith(OWN_PREFIX);

/** The same picture gets the same id, so opening a file again finds its progress. */
export function ownIdOf({ columns, palette, cells }: Picture): string {
  return OWN_PREFIX + fingerprint(JSON.stringify([columns, palette, Array.from(cells)]));
}
