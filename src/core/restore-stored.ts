import type { Rules } from './rules.js';
import { runInSlices } from './run-in-slices.js';
import type { SavedGame } from './saved-game.js';
import { Session } from './session.js';

/** Replays a game of this device to look at it, with its clock stopped. */
export async function restoreStored<Puzzle, State, Move>(
  rules: Rules<Puzzle, State, Move>,
  saved: SavedGame,
): Promise<Session<Puzzle, State, Move>> {
  await rules.prepare?.(saved.puzzle);
  return runInSlices(Session.restoreInSteps(rules, saved, () => 0, { isTrusted: true }));
}
