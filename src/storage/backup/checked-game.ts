import { isNumber, isRecord } from '../../core/checks.js';
import type { AnyRules } from '../../core/rules.js';
import type { SavedGame } from '../../core/saved-game.js';
import { Session } from '../../core/session.js';
import { summarize, type GameSummary } from '../summary.js';

/** A game as a backup has it. */
export interface BackupGame {
  label: string;
  updatedAt: number;
  save: SavedGame;
}

/** A game that has been replayed, and so is known to be whole. */
export interface CheckedGame {
  summary: GameSummary;
  save: SavedGame;
  rules: AnyRules;
}

export function checkGame(entry: unknown, allRules: AnyRules[]): CheckedGame {
  const { label, updatedAt, save } = isRecord(entry) ? entry : ({} as Record<string, unknown>);
  const rules = allRules.find(({ game }) => isRecord(save) && save.game === game);
  if (!rules || typeof label !== 'string' || !isNumber(updatedAt))
    throw new TypeError('This is no game.');
  const session = Session.restore(rules, save, () => 0);
  return { summary: summarize(session, label, updatedAt), save: session.save(), rules };
}
