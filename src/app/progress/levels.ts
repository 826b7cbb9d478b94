import { isSamePuzzle, type Options } from '../../core/options.js';
import type { GameResult } from '../../core/result.js';
import { CHAPTERS } from './level-table.js';

/** Each level's options, as `state.options` has them. */
export const LEVELS: Options[] = CHAPTERS.flatMap(({ levels }) =>
  levels.map((query) => ({
    shape: 'square',
    algorithm: 'wilson',
    ...Object.fromEntries(new URLSearchParams(query)),
  })),
);

/** Counted from 1, or 0 for a maze that is no level. */
export const levelOf = (options: Options = {}): number =>
  LEVELS.findIndex((level) => isSamePuzzle(level, options)) + 1;

/** As the ending shows them. */
function starsOf({ score, bestScore = Infinity, assisted }: GameResult): number {
  if (score === bestScore && !assisted) return 3;
  return 4 * score >= 3 * bestScore ? 2 : 1;
}

/** The most stars that each level has given, or 0. */
export function starsByLevel(results: readonly GameResult[]): number[] {
  const stars = LEVELS.map(() => 0);
  for (const result of results) {
    const index = result.game === 'maze' ? levelOf(result.options) - 1 : -1;
    if (index >= 0) stars[index] = Math.max(stars[index]!, starsOf(result));
  }
  return stars;
}

/** Finishing a level opens the next. */
export const isOpen = (stars: number[], level: number): boolean =>
  level === 1 || stars[level - 2]! > 0 || stars[level - 1]! > 0;
