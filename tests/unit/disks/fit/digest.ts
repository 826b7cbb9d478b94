import { fingerprint } from '../../../../src/core/random.js';
import { generateFit } from '../../../../src/entries/disks.js';

const SEED_COUNTS = { easy: 60, medium: 40, hard: 15 };

/** One text for the stones and solutions of many seeds. It runs in browsers too. */
export function digestOf(difficulty): string {
  const layouts = Array.from({ length: SEED_COUNTS[difficulty] }, (_, seed) =>
    generateFit({ seed, difficulty }),
  );
  return fingerprint(JSON.stringify(layouts));
}
