import { GameError } from '../../core/errors.js';
import { fits } from '../../core/options.js';
import { fingerprint } from '../../core/random.js';
import type { GameResult } from '../../core/result.js';
import type { Entry } from '../../core/saved-game.js';
import { Session } from '../../core/session.js';
import type { Database } from '../database.js';
import { assembleSave, GameRecords } from '../game-records.js';
import { broadcast, ResultRecords, resultsChannel } from '../result-records.js';
import { lengthOf, type GameSummary } from '../summary.js';
import type { CheckedGame } from './checked-game.js';

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const startsWith = (log: Entry[], start: Entry[]) => isSame(log.slice(0, start.length), start);

/** Of two games of one puzzle the later one opens, so the one that has come further is made the later. */
async function placeInTime(games: GameRecords, summary: GameSummary): Promise<number> {
  const rival = (await games.list()).summaries.find(
    (other) =>
      other.id !== summary.id && !other.isDisposable && fits(other.options, summary.options),
  );
  if (!rival) return summary.updatedAt;
  return rival.updatedAt + (lengthOf(summary.mark) > lengthOf(rival.mark) ? 1 : -1);
}

/** The stored moves of a game, unless what has its id is unreadable or another puzzle. */
async function readLog(
  games: GameRecords,
  { summary: { id }, save, rules }: CheckedGame,
): Promise<Entry[] | undefined> {
  try {
    const { puzzle, log } = Session.restore(rules, assembleSave(id, await games.read(id)), () => 0);
    return isSame(puzzle, save.puzzle) && !(await games.isSetAside(id)) ? log : undefined;
  } catch (failure) {
    if (failure instanceof GameError) return undefined;
    throw failure;
  }
}

/** Returns whether storage changed. No move that either side has is lost. */
async function mergeGame(games: GameRecords, game: CheckedGame): Promise<boolean> {
  const { summary, save } = game;
  if (await games.revision(summary.id)) {
    const log = await readLog(games, game);
    if (log && startsWith(log, save.log)) return false;
    if (!log || !startsWith(save.log, log)) {
      // The id depends on the moves alone, so a second import finds this copy.
      const id = fingerprint(JSON.stringify([summary.id, save.log]));
      return mergeGame(games, { ...game, summary: { ...summary, id } });
    }
  }
  await games.create(
    { ...summary, updatedAt: await placeInTime(games, summary) },
    save.puzzle,
    save.log,
  );
  return true;
}

/** Adds what storage lacks, wholly or not at all, and counts it. */
export async function mergeBackup(
  database: Database,
  storageKey: string,
  { games, results }: { games: CheckedGame[]; results: GameResult[] },
) {
  await database.writes.flush();
  const counts = await database.transact('readwrite', async (records) => {
    const counts = { gameCount: 0, resultCount: 0 };
    for (const game of games) {
      if (await mergeGame(new GameRecords(records, storageKey, game.summary.game), game))
        counts.gameCount++;
    }
    const stored = new ResultRecords(records, storageKey);
    for (const result of results) if (await stored.add(result)) counts.resultCount++;
    return counts;
  });
  broadcast(resultsChannel(storageKey));
  return counts;
}
