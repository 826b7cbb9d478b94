import { isNumber, isRecord } from '../../core/checks.js';
import type { AnyRules } from '../../core/rules.js';
import { SAVE_VERSION, type SavedGame } from '../../core/saved-game.js';
import { Session, type RestoreOptions } from '../../core/session.js';
import type { Work } from '../../core/work.js';
import { summarize, type GameSummary } from '../summary.js';

/** A game as a backup has it. */
export interface BackupGame {
  updatedAt: number;
  save: SavedGame;
}

/** A game that has been replayed, and so is known to be whole. */
export interface CheckedGame {
  summary: GameSummary;
  save: SavedGame;
  rules: AnyRules;
}

export function* checkGame(
  entry: unknown,
  allRules: AnyRules[],
  how?: RestoreOptions,
): Work<CheckedGame> {
  const { updatedAt, save } = isRecord(entry) ? entry : ({} as Record<string, unknown>);
  const rules = allRules.find(({ game }) => isRecord(save) && save.game === game);
  if (!rules || !isNumber(updatedAt)) throw new TypeError('This is no game.');
  const session = yield* Session.restoreInSteps(rules, save, () => 0, how);
  const { id, savedPuzzle: puzzle, log, elapsedMs, view } = session;
  // The session is thrown away, so the save can share its data without copying it.
  const checked = { version: SAVE_VERSION, game: rules.game, id, puzzle, log, elapsedMs, view };
  return { summary: summarize(session, updatedAt), save: checked, rules };
}
