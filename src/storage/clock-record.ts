// What has happened in a game since its last ordinary write. That write reads first, which a closing
// page cannot do, so this record is written without a look at what is stored.
import { isRecord } from '../core/checks.js';
import { isTime, type Entry } from '../core/saved-game.js';
import type { AnySession } from '../core/session.js';
import { lengthOf, revisionOf, startsWith, type GameSummary } from './summary.js';

/** `mark` is the revision that storage is known to have. */
export function clockRecord({ log, elapsedMs }: AnySession, mark = revisionOf(log)) {
  return { mark, elapsedMs, entries: log.slice(lengthOf(mark)) };
}

/** A game's time, with any that its `clock` record has counted since the last move. */
export function elapsedMsOf(head: GameSummary, clock: unknown): number {
  const clockMs = isRecord(clock) && clock.mark === head.mark ? clock.elapsedMs : 0;
  return Math.max(head.elapsedMs, isTime(clockMs) ? clockMs : 0);
}

/** The record's entries that go on from the stored `log`. There are none if the game went another way. */
export function entriesAfter(log: Entry[], clock: unknown): Entry[] {
  if (!isRecord(clock) || typeof clock.mark !== 'string' || !Array.isArray(clock.entries))
    return [];
  const from = lengthOf(clock.mark);
  const goesOn =
    revisionOf(log.slice(0, from)) === clock.mark && startsWith(clock.entries, log.slice(from));
  return goesOn ? (clock.entries.slice(log.length - from) as Entry[]) : [];
}
