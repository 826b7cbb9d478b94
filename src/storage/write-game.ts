// How a tab writes a game, without losing a move that it or another tab has made.
import { randomId } from '../core/ids.js';
import { isSamePuzzle, puzzleKey } from '../core/options.js';
import type { AnySession } from '../core/session.js';
import type { GameRecords } from './game-records.js';
import {
  isSummary,
  lengthOf,
  revisionOf,
  startsWith,
  summarize,
  type GameSummary,
} from './summary.js';

/** What storage held of a game when this tab last read or wrote it. */
export type Baseline = Pick<GameSummary, 'mark' | 'isDisposable'>;

/** A disposable game that is gone has only made way for another tab's, and so is not stale. */
export function isStale(baseline: Baseline | undefined, revision: string | undefined): boolean {
  if (!baseline || revision === baseline.mark) return false;
  return revision !== undefined || !baseline.isDisposable;
}

/**
 * - `append`: storage has the game as this tab left it, and gets the new moves.
 * - `create`: storage has no move that the game lacks, and gets all of it.
 * - `copy`: the id is taken by other moves or by a result, so the game is stored as a new one.
 * - `spare`: the same, but the stored game has come further and stays the one that opens.
 * - `skip`: the game has gone on or been removed elsewhere, and has nothing to add.
 */
type Plan = 'append' | 'create' | 'copy' | 'spare' | 'skip';

export type Written =
  | { plan: 'skip' }
  | {
      plan: Exclude<Plan, 'skip'>;
      summary: GameSummary;
      /** This puzzle's solution was shown in an earlier game. */
      wasRevealed: boolean;
    };

export async function writeGame(
  games: GameRecords,
  session: AnySession,
  baseline: Baseline | undefined,
  isRevealed: boolean,
): Promise<Written> {
  const { id, log, savedPuzzle: puzzle, rules } = session;
  const puzzleName = rules.showsSolution ? puzzleKey(session.options) : '';
  // One round of reads, as a page that is closing may have no time for another.
  const [revision, hasEnded, from, updatedAt, wasRevealed] = await Promise.all([
    games.revision(id),
    games.hasEnded(id),
    games.appendPosition(id, baseline ? lengthOf(baseline.mark) : 0),
    games.nextTimestamp(),
    puzzleName !== '' && games.hasMarker('revealed', puzzleName),
  ]);
  let plan: Plan = 'append';
  if (revision === undefined) plan = await planForAbsent(games, session, baseline);
  else if (revision !== baseline?.mark) plan = await planForChanged(games, session, baseline);
  if (plan === 'skip') return { plan };

  // An id has one result, so a game that goes on after it has ended elsewhere gets a new id.
  if (hasEnded && !session.outcome && (plan === 'append' || plan === 'create')) {
    await games.remove(id);
    plan = 'copy';
  }
  if (plan === 'create' || plan === 'copy') await games.removeDisposable();
  const original = plan === 'spare' ? await games.summary(id) : undefined;

  const summary = summarize(session, original ? original.updatedAt - 1 : updatedAt);
  if (plan === 'copy' || plan === 'spare') summary.id = randomId();
  await Promise.all([
    plan === 'append' ? games.append(summary, log, from) : games.create(summary, puzzle, [...log]),
    plan !== 'spare' && games.setLastPlayed(summary),
    session.outcome && games.setMarker('ended', summary.id),
    puzzleName && isRevealed && !wasRevealed && games.setMarker('revealed', puzzleName),
  ]);
  return { plan, summary, wasRevealed };
}

/** The game is new, or it was given up, finished or deleted in another tab. */
async function planForAbsent(
  games: GameRecords,
  { log, puzzle }: AnySession,
  baseline: Baseline | undefined,
): Promise<Plan> {
  if (!baseline) return 'create';
  const isUnchanged = !baseline.isDisposable && revisionOf(log) === baseline.mark;
  return isUnchanged || (await games.isPictureDeleted(puzzle)) ? 'skip' : 'create';
}

/** Another tab has played on, or the page has loaded a save of a game that storage has too. */
async function planForChanged(
  games: GameRecords,
  session: AnySession,
  baseline: Baseline | undefined,
): Promise<Plan> {
  const { head, log: stored } = await games.read(session.id);
  if (!isSummary(head) || !isSamePuzzle(head.options, session.options)) return 'copy';
  if (startsWith(session.log, stored)) return 'create';
  if (!baseline) return 'copy';
  if (startsWith(stored, session.log)) return 'skip';
  return session.outcome || session.log.length > stored.length ? 'copy' : 'spare';
}
