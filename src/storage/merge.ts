// The rules for games that come from a backup or from an older database.
import { isSamePuzzle } from '../core/options.js';
import { fingerprint } from '../core/random.js';
import type { Entry } from '../core/saved-game.js';
import type { GameRecords, StoredParts } from './game-records.js';
import { isSummary, sharedLength, type GameSummary } from './summary.js';

/**
 * A new id for a log that differs from another with its id after `sharedCount` entries. Later
 * moves do not change it.
 */
export const forkedId = (id: string, log: Entry[], sharedCount: number): string =>
  fingerprint(JSON.stringify([id, log.slice(0, sharedCount + 1)]));

/**
 * The id under which a game can be stored with no move lost, or nothing if storage has all of its
 * moves. `isSound` tells whether a stored game can be opened.
 */
export async function findPlace(
  games: GameRecords,
  { id, options }: Pick<GameSummary, 'id' | 'options'>,
  log: Entry[],
  isSound: (id: string, parts: StoredParts) => boolean,
): Promise<string | undefined> {
  const parts = await games.read(id);
  const { head } = parts;
  if (head === undefined) return id;
  const isTwin = isSummary(head) && isSamePuzzle(head.options, options) && isSound(id, parts);
  const sharedCount = isTwin ? sharedLength(log, parts.log) : 0;
  if (isTwin && sharedCount === log.length) return undefined;
  if (isTwin && sharedCount === parts.log.length) return id;
  return findPlace(games, { id: forkedId(id, log, sharedCount), options }, log, isSound);
}
