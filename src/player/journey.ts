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

/** The level that opens this one, or 0 if it is open from the start. */
export function keyTo(level: number): number {
  const { chapter, options } = LEVELS[level - 1]!;
  return options === chapter.levels[0] ? (chapter.opensAfter ?? level - 1) : level - 1;
}

/** A level opens once the one before it is finished, or the one that its chapter's `opensAfter` names. */
export function isOpen(stars: number[], level: number): boolean {
  const key = keyTo(level);
  return key === 0 || [key, level - 1, level].some((each) => stars[each - 1]! > 0);
}

export interface Standing {
  /** The most stars that each level has given, or 0. */
  stars: number[];
  total: number;
  /** The levels that are open and have no star yet. */
  waiting: number[];
  /** The waiting level that follows the one last played, or 0 when all are finished. */
  next: number;
}

export function standingOf(results: readonly GameResult[]): Standing {
  const stars = starsByLevel(results);
  const waiting = LEVELS.map(({ number }) => number).filter(
    (level) => stars[level - 1] === 0 && isOpen(stars, level),
  );
  const latest = results
    .toSorted((a, b) => a.endedAt - b.endedAt)
    .findLast(({ game, options }) => levelOf(game, options) > 0);
  const lastPlayed = latest ? levelOf(latest.game, latest.options) : 0;
  return {
    stars,
    total: stars.reduce((sum, count) => sum + count, 0),
    waiting,
    next: waiting.find((level) => level > lastPlayed) ?? waiting[0] ?? 0,
  };
}
