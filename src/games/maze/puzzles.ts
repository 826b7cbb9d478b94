import type { Options } from '../../core/options.js';
import { runInSlices } from '../../core/run-in-slices.js';
import type { Work } from '../../core/work.js';
import { versionSeed, type PartContent } from '../../print/pack-part.js';
import { MazeSeries } from './print/maze-series.js';
import { optionsOf, planFrom } from './rules/options.js';
import { loadEveryReveal } from './rules/reveal/load.js';

function* listMazes(series: MazeSeries): Work<Options[]> {
  const puzzles: Options[] = [];
  while (puzzles.length < series.count) {
    puzzles.push(optionsOf(series.planAt(puzzles.length)));
    yield puzzles.length / series.count;
  }
  return puzzles;
}

export async function puzzlesOf(
  { options, series }: PartContent,
  version: number,
): Promise<Options[]> {
  const plan = planFrom({ ...options, seed: versionSeed(options.seed ?? '', version) });
  if (plan.reveal) await loadEveryReveal();
  return runInSlices(listMazes(new MazeSeries(plan, series)));
}
