// The journey's levels, and the stars that the stored results give them.
import { isSamePuzzle, type Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import type { Chapter, GameMeta } from '../games/meta.js';
import { GAMES } from '../games/registry.js';

export interface Level {
  /** Counted from 1, through all the chapters. */
  number: number;
  game: GameMeta;
  chapter: Chapter;
  options: Options;
}

/** The chapters of every game, in the journey's order. */
export const CHAPTERS = GAMES.flatMap((game) =>
  (game.journey?.chapters ?? []).map((chapter) => ({ ...chapter, game })),
).sort((a, b) => a.number - b.number);

export const LEVELS: Level[] = CHAPTERS.flatMap((chapter) =>
  chapter.levels.map((options) => ({ game: chapter.game, chapter, options })),
).map((level, index) => ({ ...level, number: index + 1 }));

export const linkToLevel = (level: number): string =>
  `#/${LEVELS[level - 1]!.game.id}?level=${level}`;

/** Counted from 1, or 0 for a puzzle that is no level. */
export function levelOf(gameId: string, options: Options = {}): number {
  const isIt = (level: Level) => level.game.id === gameId && isSamePuzzle(level.options, options);
  return LEVELS.find(isIt)?.number ?? 0;
}

/** The most stars that each level has given, or 0. */
export function starsByLevel(results: readonly GameResult[]): number[] {
  const stars = LEVELS.map(() => 0);
  for (const result of results) {
    const index = levelOf(result.game, result.options) - 1;
    const earned = LEVELS[index]?.game.journey!.starsOf(result);
    if (earned) stars[index] = Math.max(stars[index]!, earned);
  }
  return stars;
}

/** Finishing a level opens the next. */
export function isOpen(stars: number[], level: number): boolean {
  const { chapter, options } = LEVELS[level - 1]!;
  const isEntrance = chapter.isOpenFromStart === true && options === chapter.levels[0];
  return isEntrance || stars[level - 2]! > 0 || stars[level - 1]! > 0;
}

/** `next` is the first level without a star, or 0 when there is none. */
export const standingOf = (stars: number[]): { next: number; total: number } => ({
  next: stars.indexOf(0) + 1,
  total: stars.reduce((sum, count) => sum + count, 0),
});
