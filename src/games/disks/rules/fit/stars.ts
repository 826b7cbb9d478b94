import type { FitTable } from './table.js';

/** The most tries that earn three stars, and two. */
export const triesFor = (diskCount: number) => ({ three: 2 * diskCount, two: 5 * diskCount });

/** Any help costs the third star, as in every game. A second hint costs the second. */
export function stars({ solution, tries, hints }: FitTable): number {
  if (hints > 1) return 1;
  return 1 + Object.values(triesFor(solution.length)).filter((most) => tries <= most).length;
}
