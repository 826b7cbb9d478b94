// The rules for items that come from a backup or from an older database.
import { isList, isRecord } from '../core/checks.js';
import { fingerprint } from '../core/random.js';
import { BEST_RUN_KIND, runsIn } from './best-runs.js';
import { DRAWING_KIND, EDITED_KINDS, editsOf, includesEdits } from './edits.js';
import { isItem, itemKey, OPENING_KIND, PUPIL_KIND, type Item } from './items.js';
import { isSamePicture, PICTURE_KIND, pictureIn } from './own-pictures.js';
import { keysUnder, type Records } from './records.js';

/** Returns whether the player has gained anything. Only a replay can tell that of a second run. */
export async function mergeItem(
  records: Records,
  storageKey: string,
  incoming: Item,
): Promise<boolean> {
  const { kind, id } = incoming;
  const found: unknown = await records.get(itemKey(storageKey, kind, id));
  const stored = isItem(found) ? found : undefined;
  let merged: Item | undefined = incoming;
  if (EDITED_KINDS.includes(kind)) {
    if (stored && goesOnFrom(stored, incoming)) return false;
    const others: unknown[] = await records.getAll(keysUnder(['item', storageKey, kind]));
    merged = placeVersion(incoming, others.filter(isItem));
  } else if (stored) merged = combine(incoming, stored);
  if (merged) await records.put(merged, itemKey(storageKey, kind, merged.id));
  return merged !== undefined && !(stored && kind === BEST_RUN_KIND);
}

/** A picture that was played from an incoming drawing follows it to the id that it has here. */
export async function relinkPicture(
  records: Records,
  storageKey: string,
  item: Item,
  incoming: Item[],
): Promise<Item> {
  const { kind, value } = item;
  if (kind !== PICTURE_KIND || !isRecord(value)) return item;
  const source = incoming.find((each) => each.kind === DRAWING_KIND && each.id === value.drawingId);
  if (!source) return item;
  const drawings: unknown[] = await records.getAll(keysUnder(['item', storageKey, DRAWING_KIND]));
  const placed = drawings.filter(isItem).find((drawing) => goesOnFrom(drawing, source));
  return placed ? { ...item, value: { ...value, drawingId: placed.id } } : item;
}

const goesOnFrom = (item: Item, other: Item) =>
  includesEdits(editsOf(item.id, item.value), editsOf(other.id, other.value));

/**
 * An item takes the place of the version that it has gone on from, and otherwise stands beside the
 * others. Versions are known by their edits, as two devices may have one under different ids.
 */
function placeVersion(incoming: Item, others: Item[]): Item | undefined {
  if (others.some((item) => goesOnFrom(item, incoming))) return undefined;
  const edits = editsOf(incoming.id, incoming.value);
  let id = others.find((item) => goesOnFrom(incoming, item))?.id;
  if (id === undefined) {
    id = incoming.id;
    while (others.some((item) => item.id === id)) id = fingerprint(id);
  }
  if (id === incoming.id) return incoming;
  return isRecord(incoming.value)
    ? { ...incoming, id, value: { ...incoming.value, edits } }
    : undefined;
}

/** A finished run of a pupil's is ahead of an unfinished one, and a longer one of a shorter. */
function compareRuns(a: Item, b: Item): number {
  const isFinished = ({ value }: Item) => Number(isRecord(value) && Boolean(value.stars));
  const lengthOf = ({ value }: Item) =>
    isRecord(value) && isList(value.log) ? value.log.length : 0;
  return isFinished(a) - isFinished(b) || lengthOf(a) - lengthOf(b);
}

/** What to store for two items with one id, or nothing if the stored one stands. */
function combine(incoming: Item, stored: Item): Item | undefined {
  const isNewer = incoming.updatedAt > stored.updatedAt;
  switch (incoming.kind) {
    case BEST_RUN_KIND: {
      const known = runsIn(stored.value);
      const added = runsIn(incoming.value).filter((run) => !known.includes(run));
      const [packed, ...contenders] = [...known, ...added];
      return added.length > 0 ? { ...stored, value: { packed, contenders } } : undefined;
    }
    // A daily counts only if it was finished after it was opened, so the earlier opening is kept.
    case OPENING_KIND:
      return incoming.updatedAt < stored.updatedAt ? incoming : undefined;
    // Games point to a picture, so only its name may change.
    case PICTURE_KIND:
      return isNewer && isSamePicture(pictureIn(stored), pictureIn(incoming))
        ? incoming
        : undefined;
    case PUPIL_KIND:
      return (compareRuns(incoming, stored) || Number(isNewer)) > 0 ? incoming : undefined;
    default:
      return isNewer ? incoming : undefined;
  }
}
