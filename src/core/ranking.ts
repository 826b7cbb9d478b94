import type { GameResult } from './result.js';

/** Results with a `bestScore` go by their share of it, and come before older ones that have none. */
function byScore(a: GameResult, b: GameResult): number {
  if (a.bestScore && b.bestScore) return b.score * a.bestScore - a.score * b.bestScore;
  return Number(!a.bestScore) - Number(!b.bestScore) || b.score - a.score;
}

/** Unassisted first, then by score, then by time. A tie goes to whoever got there first. */
export function byRank(a: GameResult, b: GameResult): number {
  return (
    Number(a.assisted) - Number(b.assisted) ||
    byScore(a, b) ||
    a.elapsedMs - b.elapsedMs ||
    a.endedAt - b.endedAt
  );
}

/** Whether a result beats all of the `known` ones that it competes with. A first one beats nothing. */
export function isNewBest(result: GameResult, known: readonly GameResult[]): boolean {
  const { id, game, variant, ranked } = result;
  const rivals = known.filter(
    (other) => other.game === game && other.variant === variant && other.id !== id,
  );
  return (
    ranked !== false && rivals.length > 0 && rivals.every((other) => byRank(result, other) < 0)
  );
}
