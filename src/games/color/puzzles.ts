import type { Options } from '../../core/options.js';
import { versionSeed, type PartContent } from '../../print/pack-part.js';

/** Versions share their picture, and differ in their questions. */
export function puzzlesOf({ options }: PartContent, version: number): Options[] {
  if (!options.questions || options.pattern) return [options];
  return [{ ...options, seed: versionSeed(options.seed ?? '', version) }];
}
