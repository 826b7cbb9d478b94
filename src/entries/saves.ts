import { packRun, restoreAny, unpackRun, type ExpectedSave } from '../core/pack-run.js';
import type { AnyRules } from '../core/rules.js';
import { runInSlices } from '../core/run-in-slices.js';
import type { SavedGame } from '../core/saved-game.js';
import { runAtOnce } from '../core/work.js';
import { rules as colorRules } from '../games/color/rules/rules.js';
import * as fitRules from '../games/disks/rules/fit/rules.js';
import { fitCode } from '../games/disks/rules/load-fit.js';
import { rules as diskRules } from '../games/disks/rules/rules.js';
import { provideEveryMaze } from '../games/maze/rules/provide.js';
import { rules as mazeRules } from '../games/maze/rules/rules.js';

// `checkSave` answers at once, so it cannot fetch a picture, Fit or the builder of expert mazes.
provideEveryMaze();
fitCode.value = fitRules;

const RULES = [mazeRules, diskRules, colorRules] as AnyRules[];

export interface CheckedSave {
  game: string;
  variant: string;
  options: Readonly<Record<string, string>>;
  score: number;
  elapsedMs: number;
  assisted: boolean;
  outcome?: string;
}

/** Replays a saved game, and throws if it is illegal or not the `expected` game and `options`. That proves a run legal, not that a person made it. */
export function checkSave(saved: unknown, expected?: ExpectedSave): CheckedSave {
  const { rules, puzzle, options, score, elapsedMs, isAssisted, outcome } = runAtOnce(
    restoreAny(saved, RULES, expected),
  );
  const variant = rules.variant(puzzle);
  return {
    game: rules.game,
    variant,
    options,
    score,
    elapsedMs,
    assisted: isAssisted,
    ...(outcome && { outcome }),
  };
}

/** A saved game as text for a link: letters, digits, `-` and `_`. */
export async function packSave(saved: SavedGame): Promise<string> {
  return packRun(await runInSlices(restoreAny(saved, RULES)));
}

/** The same moves and score, with times within 0.1 s. It rejects text that is cut, huge or illegal. */
export async function unpackSave(text: string): Promise<SavedGame> {
  return (await runInSlices(restoreAny(await unpackRun(text, RULES), RULES))).save();
}

export type { SavedGame };
