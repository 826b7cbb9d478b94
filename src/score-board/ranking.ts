import { byRank } from '../core/ranking.js';
import type { GameResult } from '../core/result.js';

/** The results that compete with one another. */
export interface League {
  key: string;
  /** Best first. A `player` is here once, with their best. */
  ranked: GameResult[];
  /** Oldest first. */
  history: GameResult[];
  latest: GameResult;
  /** Some of the results name a `player`. */
  isLeaderboard: boolean;
}

export interface Trend {
  measure: 'score' | 'time';
  /** Oldest first. */
  results: GameResult[];
}

const TREND_RESULTS = { fewest: 4, most: 20 };

/** The groups with the latest results come first, and each has its oldest result first. */
export function groupResults(
  results: readonly GameResult[],
  keyOf: (result: GameResult) => string,
): [key: string, history: GameResult[]][] {
  const groups = new Map<string, GameResult[]>();
  for (const result of results.toSorted((a, b) => a.endedAt - b.endedAt).reverse()) {
    const key = keyOf(result);
    const group = groups.get(key);
    if (group) group.push(result);
    else groups.set(key, [result]);
  }
  return [...groups].map(([key, group]) => [key, group.reverse()]);
}

export const leagueKeyOf = ({ game, variant }: GameResult): string => `${game}\n${variant}`;

export const playerOf = ({ player = '' }: GameResult): string => player.trim();

/** One league for each game and variant, the most recently played first. */
export function leaguesOf(results: readonly GameResult[]): League[] {
  return groupResults(results, leagueKeyOf).map(([key, history]) => ({
    key,
    history,
    ranked: bestOfEachPlayer(history.toSorted(byRank)),
    latest: history.at(-1)!,
    isLeaderboard: history.some(playerOf),
  }));
}

function bestOfEachPlayer(ranked: GameResult[]): GameResult[] {
  const listed = new Set<string>();
  return ranked.filter((result) => {
    const player = playerOf(result);
    if (listed.has(player)) return false;
    if (player) listed.add(player);
    return true;
  });
}

/** The score as it is shown: in percent of the best possible, where the puzzle has one. */
export const shownScore = ({ score, bestScore }: GameResult): number =>
  bestScore ? Math.floor((100 * score) / bestScore) : score;

/** Stars decide where the score cannot: in fog it takes luck, and in Fit it is always full. */
export function isPerfect({ score, bestScore, earnedStars, assisted }: GameResult): boolean {
  if (assisted) return false;
  return earnedStars === undefined ? score === bestScore : earnedStars === 3;
}

/** One player's recent scores, or their times where the scores are all the same. A few make no trend. */
export function trendOf({ history, latest, isLeaderboard }: League): Trend | undefined {
  // Points and percentages cannot share an axis.
  const results = history
    .filter(({ bestScore }) => !bestScore === !latest.bestScore)
    .slice(-TREND_RESULTS.most);
  if (isLeaderboard || results.length < TREND_RESULTS.fewest) return undefined;
  const varies = (valueOf: (result: GameResult) => number) =>
    results.some((result) => valueOf(result) !== valueOf(latest));
  if (varies(shownScore)) return { measure: 'score', results };
  return varies(({ elapsedMs }) => Math.floor(elapsedMs / 1000))
    ? { measure: 'time', results }
    : undefined;
}
