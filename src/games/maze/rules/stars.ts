/** Three stars for the best score, and two for three quarters of it. */
export function starsFor(score: number, bestScore: number): number {
  if (score === bestScore) return 3;
  return 4 * score >= 3 * bestScore ? 2 : 1;
}
