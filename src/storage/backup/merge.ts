import { isSamePuzzle, puzzleKey } from '../../core/options.js';
import type { GameResult } from '../../core/result.js';
import { Session } from '../../core/session.js';
import { DRAWING_KIND } from '../edits.js';
import { assembleSave, GameRecords, type StoredParts } from '../game-records.js';
import type { Item } from '../items.js';
import { mergeItem, relinkPicture } from '../merge-items.js';
import { findPlace } from '../merge.js';
import { ResultRecords } from '../result-records.js';
import type { Stores } from '../stores.js';
import { latestFirst, lengthOf, startsWith, type GameSummary } from '../summary.js';
import type { CheckedGame } from './checked-game.js';
import type { Backup } from './format.js';

/** Few enough requests for one task. Each batch counts as one game in the progress. */
const RESULTS_A_BATCH = 100;

/** Whether the stored game with the id of one in the backup can be opened. */
function isSound({ rules, save }: CheckedGame, id: string, parts: StoredParts): boolean {
  try {
    const stored = assembleSave(id, parts);
    // Moves that the backup has too are known to be legal, so only a longer log needs replaying.
    const log = stored.log.length > save.log.length ? stored.log : [];
    return Boolean(Session.restore(rules, { ...stored, log }, () => 0, { isTrusted: true }));
  } catch {
    return false;
  }
}

/** The latest game of a puzzle is the one that opens, so the one with more moves is dated later. */
function placeInTime({ mark, updatedAt }: GameSummary, rival: GameSummary | undefined): number {
  if (!rival) return updatedAt;
  return rival.updatedAt + (lengthOf(mark) > lengthOf(rival.mark) ? 1 : -1);
}

type StoredGame = GameSummary & { log: unknown[] };

/**
 * The id that a backup's game has on this device. Once a game has gone two ways, each device keeps the
 * other's branch under a new id, so a game under way is known by its moves.
 */
function idOnDevice({ summary, save }: CheckedGame, underway: StoredGame[]): string {
  // Every first move is made at the time 0, so two games may share one by chance.
  if (!summary.isUnderway || save.log.length < 2) return save.id;
  const samePuzzle = underway.filter(
    ({ options, log }) => log.length >= 2 && isSamePuzzle(options, summary.options),
  );
  const same =
    samePuzzle.find(({ log }) => startsWith(log, save.log)) ??
    samePuzzle.find(({ log }) => startsWith(save.log, log));
  return same?.id ?? save.id;
}

/** Merges games of one kind. No move that either side has is lost. */
async function mergeGames(
  stored: GameRecords,
  games: CheckedGame[],
  onStep: () => void,
): Promise<number> {
  const byPuzzle = new Map<string, GameSummary[]>();
  const rivalsOf = ({ id, options }: GameSummary) =>
    byPuzzle.get(puzzleKey(options))?.filter((other) => other.id !== id) ?? [];
  const remember = (summary: GameSummary) =>
    byPuzzle.set(puzzleKey(summary.options), [...rivalsOf(summary), summary].sort(latestFirst));
  const { summaries } = await stored.list();
  summaries.filter(({ isDisposable }) => !isDisposable).forEach(remember);
  const underway: StoredGame[] = [];
  for (const summary of summaries.filter(({ isUnderway }) => isUnderway))
    underway.push({ ...summary, log: (await stored.read(summary.id)).log });

  let count = 0;
  for (const game of games) {
    const { puzzle, log } = game.save;
    const known = { ...game.summary, id: idOnDevice(game, underway) };
    const id = await findPlace(stored, known, log, (...twin) => isSound(game, ...twin));
    onStep();
    if (!id || (game.summary.isUnderway && (await stored.hasEnded(id)))) continue;
    const summary = { ...game.summary, id };
    summary.updatedAt = placeInTime(summary, rivalsOf(summary)[0]);
    await stored.create(summary, puzzle, log);
    remember(summary);
    count++;
  }
  if (count === 0) return 0;

  // The game with the latest progress should open, and not an untouched one.
  await stored.removeDisposable();
  const [latest] = (await stored.list()).summaries;
  if (latest) await stored.setLastPlayed(latest);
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

/** Adds what storage lacks, wholly or not at all, and counts it. */
export async function mergeBackup(
  { database, key }: Stores,
  { games, results, unreadable, items }: Backup<CheckedGame>,
  onProgress?: (fraction: number) => void,
) {
  const stepCount = games.length + Math.ceil(results.length / RESULTS_A_BATCH);
  let doneCount = 0;
  const onStep = () => onProgress?.(++doneCount / stepCount);

  await database.writes.flush();
  const counts = await database.transact('readwrite', async (records) => {
    let [itemCount, gameCount, unreadableCount] = [0, 0, 0];
    // Drawings come before the pictures that point to them, and pictures before their games.
    const isDrawing = ({ kind }: Item) => Number(kind === DRAWING_KIND);
    for (const item of items.toSorted((a, b) => isDrawing(b) - isDrawing(a)))
      if (await mergeItem(records, key, await relinkPicture(records, key, item, items)))
        itemCount++;
    for (const kind of new Set(games.map(({ save }) => save.game))) {
      const ofKind = games.filter(({ save }) => save.game === kind);
      gameCount += await mergeGames(new GameRecords(records, key, kind), ofKind, onStep);
    }
    for (const game of unreadable) {
      const stored = new GameRecords(records, key, game.game);
      // The device may have the same game, not yet set aside, and should not list it twice.
      for (const id of (await stored.list()).unreadable) await stored.setAside(id);
      if (await stored.keepUnreadable(game.id, game)) unreadableCount++;
    }
    const resultCount = await mergeResults(new ResultRecords(records, key), results, onStep);
    return { gameCount, resultCount, unreadableCount, itemCount };
  });
  database.tellAllTabs({ key });
  return counts;
}
