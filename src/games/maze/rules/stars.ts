/** Three stars for the best score, and two for three quarters of it. */
export function starsFor(score: number, bestScore: number): number {
  if (score === bestScore) return 3;
  return 4 * score >= 3 * bestScore ? 2 : 1;
}

/** In fog a wrong turn is luck. Three stars if one step in twenty is needless, and two for one in four. */
export function starsInFog(needlessSteps: number, steps: number): number {
  if (20 * needlessSteps <= steps) return 3;
  return 4 * needlessSteps <= steps ? 2 : 1;
}
