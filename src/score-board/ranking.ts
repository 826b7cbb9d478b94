import { byRank } from '../core/ranking.js';
import type { GameResult } from '../core/result.js';

/** The results that compete with one another. */
export interface League {
  key: string;
  /** Best first. */
  ranked: GameResult[];
  /** Oldest first. */
  history: GameResult[];
  latest: GameResult;
}

/** One league for each game and variant, the most recently played first. */
export function leaguesOf(results: readonly GameResult[]): League[] {
  const histories = new Map<string, GameResult[]>();
  for (const result of [...results].sort((a, b) => a.endedAt - b.endedAt)) {
    const key = JSON.stringify([result.game, result.variant]);
    const history = histories.get(key) ?? [];
    history.push(result);
    // Taking it out first moves it to the end.
    histories.delete(key);
    histories.set(key, history);
  }
  return [...histories].reverse().map(([key, history]) => ({
    key,
    history,
    ranked: [...history].sort(byRank),
    latest: history.at(-1)!,
  }));
}
