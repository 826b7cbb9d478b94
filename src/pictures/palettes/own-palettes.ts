import { fingerprint } from '../../core/random.js';
import type { Stores } from '../../storage/stores.js';
import { checkPalette } from '../model/check-picture.js';
import type { NamedColor } from '../model/picture.js';

const MOST_REMEMBERED = 6;

/** The palettes that the player has used, the latest first. */
export async function ownPalettes({ palettes }: Stores): Promise<NamedColor[][]> {
  return (await palettes.list()).slice(0, MOST_REMEMBERED).flatMap(({ value }) => {
    try {
      return [checkPalette(value as unknown[])];
    } catch {
      return [];
    }
  });
}

export function rememberPalette({ palettes }: Stores, palette: NamedColor[]): Promise<void> {
  return palettes.put(fingerprint(JSON.stringify(palette)), palette);
}
