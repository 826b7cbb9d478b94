// How a tab writes a game without ever writing over what another tab has played.
import { randomId } from '../core/ids.js';
import type { Entry } from '../core/saved-game.js';
import type { AnySession } from '../core/session.js';
import type { GameRecords } from './game-records.js';
import { lengthOf, revisionOf, type GameSummary } from './summary.js';

/** Playing this far in a stale tab, which only failing storage allows, makes a game of its own. */
const ENTRIES_WORTH_A_COPY = 200;

/** What storage held of a game when this tab last read or wrote it. */
export type Baseline = Pick<GameSummary, 'mark' | 'isDisposable'>;

/** A disposable game that is gone has only made way for another tab's, and so is not stale. */
export function isStale(baseline: Baseline | undefined, revision: string | undefined): boolean {
  if (!baseline || revision === baseline.mark) return false;
  return revision !== undefined || !baseline.isDisposable;
}

/** A page may load an old save of a game that has gone on since. */
export function isBehind(log: Entry[], revision: string | undefined): boolean {
  return revision !== undefined && revision !== revisionOf(log.slice(0, lengthOf(revision)));
}

/** Gives the new baseline, or nothing if another tab has overtaken this one. */
export async function writeGame(
  games: GameRecords,
  session: AnySession,
  baseline: Baseline | undefined,
  describe: () => GameSummary,
): Promise<Baseline | undefined> {
  const { log, puzzle } = session;
  const revision = await games.revision(session.id);
  const storedLength = baseline ? lengthOf(baseline.mark) : 0;
  if (isStale(baseline, revision) && log.length - storedLength < ENTRIES_WORTH_A_COPY) {
    return undefined;
  }

  if (baseline && revision === baseline.mark) {
    const summary = describe();
    await games.append(summary, log, storedLength);
    return summary;
  }

  const isIdTaken = baseline || isBehind(log, revision) || (await games.isSetAside(session.id));
  if (isIdTaken) session.id = randomId();
  await removeDisposable(games);
  const summary = describe();
  await games.create(summary, puzzle, log);
  return summary;
}

async function removeDisposable(games: GameRecords): Promise<void> {
  const { summaries } = await games.list();
  const disposable = summaries.filter(({ isDisposable }) => isDisposable);
  await Promise.all(disposable.map(({ id }) => games.remove(id)));
}
