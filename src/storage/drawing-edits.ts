// Tells a later version of a drawing from one that was edited separately. Timestamps cannot.
import { isNumber, isRecord } from '../core/checks.js';
import { fingerprint } from '../core/random.js';

export const DRAWING_KIND = 'drawing';

/** The changes that have made a drawing, counted by the random id of the sitting that made them. */
export type Edits = Record<string, number>;

/** A drawing from version 2 has no `edits`, so its contents stand for its one sitting. */
export function editsOf(id: string, drawing: unknown): Edits {
  const { edits, name, columns, palette, cells } = isRecord(drawing) ? drawing : ({} as Edits);
  const counts = isRecord(edits) ? Object.values(edits) : [];
  if (counts.length > 0 && counts.every(isNumber)) return edits as Edits;
  return { [fingerprint(JSON.stringify([id, name, columns, palette, cells]))]: 1 };
}

export const withEdit = (edits: Edits, sitting: string): Edits => ({
  ...edits,
  [sitting]: (edits[sitting] ?? 0) + 1,
});

/** Whether the drawing with `edits` is the one with `others`, or has gone on from it. */
export const includesEdits = (edits: Edits, others: Edits): boolean =>
  Object.entries(others).every(([sitting, count]) => (edits[sitting] ?? 0) >= count);
