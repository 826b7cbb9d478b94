// Only a replay tells which of two runs is better, and no transaction can wait for one. So a merge
// keeps both, and whoever next reads the item chooses.
import { isList, isRecord } from '../core/checks.js';

export const BEST_RUN_KIND = 'best';

/** The packed runs in the value of a `best` item: the best so far, and then its contenders. */
export function runsIn(value: unknown): string[] {
  if (!isRecord(value)) return [];
  const runs = [value.packed, ...(isList(value.contenders) ? value.contenders : [])];
  return runs.filter((run) => typeof run === 'string');
}
