import { fingerprint } from '../../core/random.js';
import type { ItemStore } from '../../storage/item-store.js';
import { checkPalette } from '../model/check-picture.js';
import type { NamedColor } from '../model/picture.js';

const KIND = 'palette';
const MOST_REMEMBERED = 6;

/** The palettes that the player has used, the latest first. */
export async function ownPalettes(items: ItemStore): Promise<NamedColor[][]> {
  return (await items.list(KIND)).slice(0, MOST_REMEMBERED).flatMap(({ value }) => {
    try {
      return [checkPalette(value as unknown[])];
    } catch {
      return [];
    }
  });
}

export function rememberPalette(items: ItemStore, palette: NamedColor[]): Promise<void> {
  return items.put(KIND, fingerprint(JSON.stringify(palette)), palette);
}
