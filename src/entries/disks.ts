import { randomSeed } from '../core/ids.js';
import { parseOptionsOrThrow } from '../core/options.js';
import { runAtOnce } from '../core/work.js';
import type { Circle } from '../games/disks/rules/disks.js';
import { generate } from '../games/disks/rules/fit/generate.js';
import type { FitLayout } from '../games/disks/rules/fit/pack.js';
import { diskParsers, parseDifficulty } from '../games/disks/rules/options.js';

export interface FitOptions {
  /** Any text. Without one, each call gives another puzzle. */
  seed?: string | number;
  /** The default is `medium`. */
  difficulty?: 'easy' | 'medium' | 'hard';
}

/** Makes the puzzle that `<disk-game mode="fit">` has for these options. The board is 400×300, and centers are whole numbers. */
export function generateFit(options: FitOptions = {}): FitLayout {
  const given = parseOptionsOrThrow(diskParsers, { ...options, mode: 'fit' });
  return runAtOnce(generate(given.seed ?? randomSeed(), parseDifficulty(given.difficulty)));
}

export type { Circle, FitLayout };
