// An own picture is stored once, as an item. A stored puzzle has its id and not the picture.
import { isList, isRecord } from '../core/checks.js';
import { isOwnId, ownIdOf } from '../pictures/model/own-id.js';
import type { Picture } from '../pictures/model/picture.js';
import { isItem, itemKey, type Item } from './items.js';
import { keysUnder, type Records } from './records.js';

export const PICTURE_KIND = 'picture';

export const hasOwnPicture = (puzzle: unknown): puzzle is { id: string; picture?: unknown } =>
  isRecord(puzzle) && typeof puzzle.id === 'string' && isOwnId(puzzle.id);

export const pictureIn = (item: unknown): unknown =>
  isItem(item) && isRecord(item.value) ? item.value.picture : undefined;

const hasCells = (value: unknown): value is Picture => isRecord(value) && isList(value.cells);

/** Whether they differ in nothing but their names. */
export const isSamePicture = (a: unknown, b: unknown): boolean =>
  hasCells(a) && hasCells(b) && ownIdOf(a) === ownIdOf(b);

/** Gives the puzzle as it is stored, and makes the picture's item if there is none yet. */
export async function splitPuzzle(
  records: Records,
  storageKey: string,
  puzzle: unknown,
  updatedAt: number,
): Promise<unknown> {
  if (!hasOwnPicture(puzzle) || !hasCells(puzzle.picture)) return puzzle;
  const { picture, ...pointer } = puzzle;
  const key = itemKey(storageKey, PICTURE_KIND, puzzle.id);
  const stored: unknown = await records.get(key);
  // A save from elsewhere may use the id for another picture, and then keeps its own copy.
  if (stored !== undefined) return isSamePicture(pictureIn(stored), picture) ? pointer : puzzle;
  const item: Item = { kind: PICTURE_KIND, id: puzzle.id, updatedAt, value: { picture } };
  await records.put(item, key);
  return pointer;
}

/** Gives a stored puzzle whole, with the picture under its present name. */
export async function joinPuzzle(
  records: Records,
  storageKey: string,
  puzzle: unknown,
): Promise<unknown> {
  if (!hasOwnPicture(puzzle) || puzzle.picture !== undefined) return puzzle;
  const item: unknown = await records.get(itemKey(storageKey, PICTURE_KIND, puzzle.id));
  return { ...puzzle, picture: pictureIn(item) };
}

/** Gives each game that points to a deleted picture a copy of it. */
export async function releasePicture(records: Records, storageKey: string, item: Item) {
  for await (const cursor of records.iterate(keysUnder(['puzzle', storageKey]))) {
    const puzzle: unknown = cursor.value;
    if (hasOwnPicture(puzzle) && puzzle.id === item.id && puzzle.picture === undefined)
      await cursor.update({ ...puzzle, picture: pictureIn(item) });
  }
}
