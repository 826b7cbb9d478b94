import { clamp } from '../../core/checks.js';
import type { Options } from '../../core/options.js';
import { versionSeed, type PartContent } from '../../print/pack-part.js';
import { parseDifficulty } from './rules/options.js';

export const MOST_PUZZLES = 6;

export const countOf = ({ series }: PartContent): number =>
  clamp(Math.floor(Number(series?.count)) || 1, 1, MOST_PUZZLES);

/** Only Fit can be in a pack, as the other modes cannot be solved. */
export function puzzlesOf(part: PartContent, version: number): Options[] {
  const difficulty = parseDifficulty(part.options.difficulty);
  const seed = versionSeed(part.options.seed ?? '', version);
  return Array.from({ length: countOf(part) }, (_, index) => ({
    mode: 'fit',
    difficulty,
    seed: index === 0 ? seed : `${seed}-${index + 1}`,
  }));
}
