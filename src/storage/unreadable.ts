import { isList, isNumber, isRecord } from '../core/checks.js';
import { isOptions, type Options } from '../core/options.js';
import { SAVE_VERSION } from '../core/saved-game.js';

/** A damaged or newer game, just as it was found. */
export interface UnreadableGame {
  game: string;
  id: string;
  head: unknown;
  puzzle: unknown;
  log: unknown[];
}

export function unreadableGame(game: string, id: string, parts: unknown): UnreadableGame {
  const { head, puzzle, log } = isRecord(parts) ? parts : ({} as Record<string, unknown>);
  return { game, id, head, puzzle, log: isList(log) ? log : [] };
}

export const isNewer = ({ head }: UnreadableGame): boolean =>
  isRecord(head) && isNumber(head.version) && head.version > SAVE_VERSION;

/** The options of its puzzle, if that much can be read. */
export function optionsOf({ head }: UnreadableGame): Options | undefined {
  const options = isRecord(head) && head.options;
  return isOptions(options) ? options : undefined;
}
