// The journey's levels, and the stars that the stored results give them.
import { isSamePuzzle, type Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import { GAMES } from '../games/registry.js';

export const JOURNEY_GAME = GAMES.find(({ journey }) => journey)!;
const journey = JOURNEY_GAME.journey!;

export const CHAPTERS = journey.chapters;
export const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);

export const linkToLevel = (level: number): string => `#/${JOURNEY_GAME.id}?level=${level}`;

/** Counted from 1, or 0 for a puzzle that is no level. */
export function levelOf(game: string, options: Options = {}): number {
  if (game !== JOURNEY_GAME.id) return 0;
  return LEVELS.findIndex((level) => isSamePuzzle(level, options)) + 1;
}

/** The most stars that each level has given, or 0. */
export function starsByLevel(results: readonly GameResult[]): number[] {
  const stars = LEVELS.map(() => 0);
  for (const result of results) {
    const index = levelOf(result.game, result.options) - 1;
    if (index >= 0) stars[index] = Math.max(stars[index]!, journey.starsOf(result));
  }
  return stars;
}

/** Finishing a level opens the next. */
export const isOpen = (stars: number[], level: number): boolean =>
  level === 1 || stars[level - 2]! > 0 || stars[level - 1]! > 0;

/** `next` is the first level without a star, or 0 when there is none. */
export const standingOf = (stars: number[]): { next: number; total: number } => ({
  next: stars.indexOf(0) + 1,
  total: stars.reduce((sum, count) => sum + count, 0),
});
