// The player's drawings, as the editor keeps them.
import { checkDrawing } from '../pictures/model/check-picture.js';
import type { Picture } from '../pictures/model/picture.js';
import { editsOf, type Edits } from '../storage/edits.js';
import type { Stores } from '../storage/stores.js';
import { withoutDefaultNames } from './old-crayon-names.js';

export interface Drawing {
  id: string;
  picture: Picture;
  /** Empty for a drawing that has never been saved. */
  edits: Edits;
}

/** The latest first. One that cannot be read is left where it is. */
export async function listDrawings({ drawings }: Stores): Promise<Drawing[]> {
  return (await drawings.list()).flatMap(({ id, value }) => {
    try {
      const stored = checkDrawing(value);
      const hasEnglishCrayons = Object.hasOwn(value as object, 'hasEnglishCrayons');
      const picture = hasEnglishCrayons ? stored : withoutDefaultNames(stored);
      return { id, picture, edits: editsOf(id, value) };
    } catch {
      return [];
    }
  });
}

export function saveDrawing({ drawings }: Stores, { id, picture, edits }: Drawing): Promise<void> {
  return drawings.put(id, {
    ...picture,
    cells: Array.from(picture.cells),
    edits,
    hasEnglishCrayons: true,
  });
}

/** The same text for two versions of a drawing that do not differ. */
export function versionOf(picture: Picture): string {
  const { name, columns, palette, cells } = checkDrawing(picture);
  return JSON.stringify([name, columns, palette, Array.from(cells)]);
}
