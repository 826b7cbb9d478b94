import { isNumber, isRecord } from '../../core/checks.js';
import { fingerprint } from '../../core/random.js';
import type { AnyRules } from '../../core/rules.js';
import type { SavedGame } from '../../core/saved-game.js';
import { Session } from '../../core/session.js';
import type { Work } from '../../core/work.js';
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

export function* checkGame(entry: unknown, allRules: AnyRules[]): Work<CheckedGame> {
  const { label, updatedAt, save } = isRecord(entry) ? entry : ({} as Record<string, unknown>);
  const rules = allRules.find(({ game }) => isRecord(save) && save.game === game);
  if (!rules || typeof label !== 'string' || !isNumber(updatedAt))
    throw new TypeError('This is no game.');
  const session = yield* Session.restoreInSteps(rules, save, () => 0);
  const { version, id, puzzle, log, elapsedMs, view } = session;
  // Nobody plays on in this session, so the save need not be a copy.
  const checked = { version, game: rules.game, id, puzzle, log, elapsedMs, view };
  return { summary: summarize(session, label, updatedAt), save: checked, rules };
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const startsWith = (log: unknown[], start: unknown[]): boolean =>
  isSame(log.slice(0, start.length), start);

/** The id for a game that has gone another way than its namesake. It depends on the moves alone. */
export const forkedId = ({ id, log }: SavedGame): string => fingerprint(JSON.stringify([id, log]));
