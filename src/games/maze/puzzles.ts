import type { Options } from '../../core/options.js';
import { versionSeed, type PartContent } from '../../print/pack-part.js';
import { differentPlans } from './print/maze-series.js';
import { optionsOf, planFrom } from './rules/options.js';
import { loadEveryReveal } from './rules/reveal/load.js';

export async function puzzlesOf(
  { options, series }: PartContent,
  version: number,
): Promise<Options[]> {
  const plan = planFrom({ ...options, seed: versionSeed(options.seed ?? '', version) });
  if (plan.reveal) await loadEveryReveal();
  return differentPlans(plan, Number(series?.count ?? 1)).map(optionsOf);
}
