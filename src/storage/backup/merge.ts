import { fingerprint } from '../../core/random.js';
import type { GameResult } from '../../core/result.js';
import { broadcast, gamesChannel, resultsChannel } from '../channels.js';
import type { Database } from '../database.js';
import { GameRecords, type UnreadableGame } from '../game-records.js';
import { mergeItems, type Item } from '../item-store.js';
import { ResultRecords } from '../result-records.js';
import type { CheckedGame } from './checked-game.js';
import { GameMerger } from './game-merger.js';

/** Few enough requests for one task. Each batch counts as one game in the progress. */
const RESULTS_A_BATCH = 100;

export interface BackupContents {
  games: CheckedGame[];
  results: GameResult[];
  unreadable: UnreadableGame[];
  items?: Item[];
}

async function mergeGames(
  stored: GameRecords,
  games: CheckedGame[],
  onStep: () => void,
): Promise<number> {
  const merger = new GameMerger(stored, (await stored.list()).summaries);
  let count = 0;
  for (const game of games) {
    if (await merger.merge(game)) count++;
    onStep();
  }
  if (count > 0) await merger.finish();
  return count;
}

async function mergeResults(
  stored: ResultRecords,
  results: GameResult[],
  onStep: () => void,
): Promise<number> {
  // The first result with an id is the one that counts.
  const unique = [...new Map([...results].reverse().map((result) => [result.id, result])).values()];
  let count = 0;
  for (let from = 0; from < unique.length; from += RESULTS_A_BATCH) {
    const batch = unique.slice(from, from + RESULTS_A_BATCH);
    count += (await Promise.all(batch.map((result) => stored.add(result)))).filter(Boolean).length;
    onStep();
  }
  return count;
}

/** Each is kept under a name of its own, where it cannot hide a sound game with the same id. */
async function mergeUnreadable(stored: GameRecords, games: UnreadableGame[]): Promise<number> {
  const nameOf = ({ head, puzzle, log }: UnreadableGame) =>
    fingerprint(JSON.stringify([head, puzzle, log]));
  const known = new Set((await stored.listUnreadable()).map(nameOf));
  const fresh = new Map(games.map((game) => [nameOf(game), game]));
  for (const name of known) fresh.delete(name);
  for (const [name, game] of fresh) await stored.setAside(`imported-${name}`, game);
  return fresh.size;
}

/** Adds what storage lacks, wholly or not at all, and counts it. */
export async function mergeBackup(
  database: Database,
  storageKey: string,
  { games, results, unreadable, items = [] }: BackupContents,
  onProgress?: (fraction: number) => void,
) {
  const stepCount = games.length + Math.ceil(results.length / RESULTS_A_BATCH);
  let doneCount = 0;
  const onStep = () => onProgress?.(++doneCount / stepCount);

  await database.writes.flush();
  const counts = await database.transact('readwrite', async (records) => {
    let [gameCount, unreadableCount] = [0, 0];
    for (const kind of new Set([
      ...games.map(({ save }) => save.game),
      ...unreadable.map(({ game }) => game),
    ])) {
      const stored = new GameRecords(records, storageKey, kind);
      gameCount += await mergeGames(
        stored,
        games.filter(({ save }) => save.game === kind),
        onStep,
      );
      unreadableCount += await mergeUnreadable(
        stored,
        unreadable.filter(({ game }) => game === kind),
      );
    }
    const resultCount = await mergeResults(new ResultRecords(records, storageKey), results, onStep);
    const itemCount = await mergeItems(records, storageKey, items);
    return { gameCount, resultCount, unreadableCount, itemCount };
  });
  broadcast(resultsChannel(storageKey));
  broadcast(gamesChannel(storageKey));
  return counts;
}
