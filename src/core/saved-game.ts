import { isList, isNumber, isRecord, isWhole } from './checks.js';
import { errorsFrom } from './errors.js';

/** The version that saves are written at. Every earlier one opens too. */
export const SAVE_VERSION = 2;

export type Action<Move> = Move | 'undo' | 'redo' | 'assist';

/** The clock, what was done, and a 1 if one undo takes it back together with the move before. */
export type Entry<Move = unknown> = [atMs: number, action: Action<Move>, joined?: 1];

/**
 * Choices that change what the player sees, but not the game. A save holds them as `view`; a
 * `GameView` draws them.
 */
export type SavedView = Record<string, unknown>;

export interface SavedGame {
  version: number;
  game: string;
  id: string;
  puzzle: unknown;
  log: Entry[];
  elapsedMs: number;
  view: SavedView;
}

export const saveErrors = {
  'damaged-save': 'This saved game is damaged and cannot be opened.',
  'newer-save': 'This saved game comes from a newer version. Update to open it.',
  'overlong-save': 'This saved game has too many moves to be opened.',
  'wrong-game': 'This is a save of another game ({game}).',
};
export const saveError = errorsFrom(saveErrors);

export function refuseNewer(value: unknown): void {
  if (isRecord(value) && isNumber(value.version) && value.version > SAVE_VERSION) {
    throw saveError('newer-save');
  }
}

export const isTime = (value: unknown): value is number =>
  isWhole(value, 0, Number.MAX_SAFE_INTEGER);

function isEntry(value: unknown): value is Entry {
  if (!isList(value) || !isTime(value[0])) return false;
  return value.length === 2 || (value.length === 3 && value[2] === 1);
}

/** Checks the parts that all games share. Replaying the log checks the rest. */
export function isSavedGame(
  value: unknown,
): value is SavedGame & { puzzle: Record<string, unknown> } {
  if (!isRecord(value)) return false;
  const { version, game, id, puzzle, log, elapsedMs, view } = value;
  const isNamed = typeof game === 'string' && typeof id === 'string' && id !== '';
  const isLogged = isList(log) && log.every(isEntry) && isTime(elapsedMs);
  return (
    isWhole(version, 1, SAVE_VERSION) && isNamed && isLogged && isRecord(puzzle) && isRecord(view)
  );
}

export function isMove<Move>(action: Action<Move>): action is Move {
  return action !== 'undo' && action !== 'redo' && action !== 'assist';
}
