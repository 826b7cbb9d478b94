// Tells a later version of an item from one that was edited separately. Timestamps cannot.
import { isNumber, isRecord } from '../core/checks.js';
import { fingerprint } from '../core/random.js';

export const DRAWING_KIND = 'drawing';
export const PACK_KIND = 'pack';

/** The kinds of item that are worked on over time, and so have `edits`. */
export const EDITED_KINDS = [DRAWING_KIND, PACK_KIND];

/** The changes that have made an item, counted by the random id of the sitting that made them. */
export type Edits = Record<string, number>;

/** The second release stored no `edits`, so such a drawing counts as one sitting, named by its contents. */
export function editsOf(id: string, value: unknown): Edits {
  const { edits, name, columns, palette, cells } = isRecord(value) ? value : ({} as Edits);
  const counts = isRecord(edits) ? Object.values(edits) : [];
  if (counts.length > 0 && counts.every(isNumber)) return edits as Edits;
  return { [fingerprint(JSON.stringify([id, name, columns, palette, cells]))]: 1 };
}

export const withEdit = (edits: Edits, sitting: string): Edits => ({
  ...edits,
  [sitting]: (edits[sitting] ?? 0) + 1,
});

/** Whether the item with `edits` is the one with `others`, or has gone on from it. */
export const includesEdits = (edits: Edits, others: Edits): boolean =>
  Object.entries(others).every(([sitting, count]) => (edits[sitting] ?? 0) >= count);
