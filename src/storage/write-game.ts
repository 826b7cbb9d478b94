// How a tab writes a game without ever writing over what another tab has played.
import { puzzleKey } from '../core/options.js';
import { randomId } from '../core/ids.js';
import type { AnySession } from '../core/session.js';
import type { GameRecords } from './game-records.js';
import { isBehind, lengthOf, type GameSummary } from './summary.js';

/** Playing this far in a stale tab, which only failing storage allows, makes a game of its own. */
const ENTRIES_WORTH_A_COPY = 200;

/** What storage held of a game when this tab last read or wrote it. */
export type Baseline = Pick<GameSummary, 'id' | 'mark' | 'isDisposable'>;

/** A disposable game that is gone has only made way for another tab's, and so is not stale. */
export function isStale(baseline: Baseline | undefined, revision: string | undefined): boolean {
  if (!baseline || revision === baseline.mark) return false;
  return revision !== undefined || !baseline.isDisposable;
}

export interface Written {
  baseline: Baseline;
  /** An earlier game has given this puzzle away. */
  isRevealed: boolean;
}

/** Gives nothing if another tab has overtaken this one. `describe` makes the summary for a time. */
export async function writeGame(
  games: GameRecords,
  session: AnySession,
  baseline: Baseline | undefined,
  describe: (updatedAt: number) => GameSummary,
): Promise<Written | undefined> {
  const { log, puzzle, rules } = session;
  const storedLength = baseline ? lengthOf(baseline.mark) : 0;
  const puzzleName = rules.helpReveals ? puzzleKey(session.options) : '';
  // One round of reads, as a page that is closing may have no time for another.
  const [revision, hasEnded, from, updatedAt, isRevealed] = await Promise.all([
    games.revision(session.id),
    games.hasEnded(session.id),
    games.appendPosition(session.id, storedLength),
    nextTimestamp(games),
    puzzleName !== '' && games.hasMarker('revealed', puzzleName),
  ]);
  if (isStale(baseline, revision) && log.length - storedLength < ENTRIES_WORTH_A_COPY)
    return undefined;

  const isCurrent = baseline !== undefined && revision === baseline.mark;
  // An id has one result, so a game that goes on after its twin has ended needs an id of its own.
  const isIdSpent = hasEnded && !session.outcome;
  const appends = isCurrent && !isIdSpent;
  let { id } = session;
  if (!appends) {
    if (isCurrent) await games.remove(session.id);
    const isIdTaken =
      isIdSpent || baseline || isBehind(log, revision) || (await games.isSetAside(session.id));
    if (isIdTaken) id = randomId();
    await removeDisposable(games);
  }

  const summary = { ...describe(updatedAt), id };
  await Promise.all([
    appends ? games.append(summary, log, from) : games.create(summary, puzzle, log),
    games.setLastPlayed(summary),
    session.outcome && games.setMarker('ended', summary.id),
    puzzleName && session.isAssisted && !isRevealed && games.setMarker('revealed', puzzleName),
  ]);
  return { baseline: summary, isRevealed };
}

/** The time, but later than that of every stored game even if the device's clock was set back. */
async function nextTimestamp(games: GameRecords): Promise<number> {
  const latest = (await games.lastPlayed()) ?? (await games.list()).summaries[0];
  return Math.max(Date.now(), (latest?.updatedAt ?? 0) + 1);
}

export async function removeDisposable(games: GameRecords): Promise<void> {
  const { summaries } = await games.list();
  const disposable = summaries.filter(({ isDisposable }) => isDisposable);
  await Promise.all(disposable.map(({ id }) => games.remove(id)));
}
