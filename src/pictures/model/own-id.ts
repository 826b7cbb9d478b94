import { fingerprint } from '../../core/random.js';
import type { Picture } from './picture.js';

const OWN_PREFIX = 'own-';

/** A packed picture begins with this, which names the version of its format. */
export const PACKED_PREFIX = 'p1_';

export const isPacked = (text = ''): boolean => /^p\d+_/.test(text);

export const isOwnId = (id: string): boolean => id.startsWith(OWN_PREFIX);

/** The same picture gets the same id, so opening a file again finds its progress. */
export function ownIdOf({ columns, palette, cells }: Picture): string {
  return OWN_PREFIX + fingerprint(JSON.stringify([columns, palette, Array.from(cells)]));
}
