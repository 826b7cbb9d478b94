import type { GameError } from '../../core/errors.js';
import { checkDraft } from '../../pictures/model/check-picture.js';
import type { Picture } from '../../pictures/model/picture.js';
import { explainStorageFailure } from '../../storage/errors.js';
import { itemStore } from '../../storage/item-store.js';
import { STORAGE_KEY } from '../storage-key.js';

const KIND = 'drawing';

export interface StoredDraft {
  id: string;
  picture: Picture;
}

const items = () => itemStore(STORAGE_KEY);

/** The latest first. One that cannot be read is left where it is. */
export async function listDrafts(): Promise<StoredDraft[]> {
  return (await items().list(KIND)).flatMap(({ id, value }) => {
    try {
      return { id, picture: checkDraft(value) };
    } catch {
      return [];
    }
  });
}

/** Gives the reason if the draft is only in memory. */
export async function saveDraft({ id, picture }: StoredDraft): Promise<GameError | undefined> {
  await items().put(KIND, id, { ...picture, cells: Array.from(picture.cells) });
  return items().failure ? explainStorageFailure(items().failure) : undefined;
}

export const removeDraft = (id: string): Promise<void> => items().remove(KIND, id);
