import { GameError } from '../../core/errors.js';
import { fits } from '../../core/options.js';
import { fingerprint } from '../../core/random.js';
import type { Entry } from '../../core/saved-game.js';
import { Session } from '../../core/session.js';
import { transact } from '../../storage/database.js';
import { lengthOf, type Head } from '../../storage/head.js';
import { announceResults, readResults, writeResult } from '../../storage/results.js';
import { Saves } from '../../storage/saves.js';
import type { Contents } from './format.js';

type Game = Contents['games'][number];

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const startsWith = (log: Entry[], start: Entry[]) => isSame(log.slice(0, start.length), start);

/** Of two games of one puzzle the later one opens, so the one that has come further is made the later. */
async function placeInTime(saves: Saves, head: Head, length: number): Promise<number> {
  const rival = (await saves.list()).heads.find(
    (other) => other.id !== head.id && !other.isDisposable && fits(other.options, head.options),
  );
  if (!rival) return head.updatedAt;
  return rival.updatedAt + (length > lengthOf(rival.mark) ? 1 : -1);
}

/** The stored moves of a game, unless what has its id is unreadable or another puzzle. */
async function readLog(saves: Saves, { head, save, rules }: Game): Promise<Entry[] | undefined> {
  try {
    const { puzzle, log } = Session.restore(rules, await saves.read(head.id), () => 0);
    return isSame(puzzle, save.puzzle) && !(await saves.has('aside', head.id)) ? log : undefined;
  } catch (failure) {
    if (failure instanceof GameError) return undefined;
    throw failure;
  }
}

/** Returns whether storage changed. No move that either side has is lost. */
async function mergeGame(saves: Saves, game: Game): Promise<boolean> {
  const { head, save } = game;
  if (await saves.has('head', head.id)) {
    const log = await readLog(saves, game);
    if (log && startsWith(log, save.log)) return false;
    if (!log || !startsWith(save.log, log)) {
      // The id depends on the moves alone, so a second import finds this copy.
      const id = fingerprint(JSON.stringify([head.id, save.log]));
      return mergeGame(saves, { ...game, head: { ...head, id } });
    }
  }
  const updatedAt = await placeInTime(saves, head, save.log.length);
  saves.create({ ...head, updatedAt }, save.puzzle, save.log);
  return true;
}

/** Adds what storage lacks, wholly or not at all, and counts it. */
export async function mergeBackup(storageKey: string, { games, results }: Contents) {
  const counts = await transact('readwrite', async (store) => {
    let gameCount = 0;
    for (const game of games) {
      if (await mergeGame(new Saves(store, storageKey, game.head.game), game)) gameCount++;
    }
    const { ids } = await readResults(store, storageKey);
    const knownCount = ids.size;
    for (const result of results) {
      if (!ids.has(result.id)) writeResult(store, storageKey, result);
      ids.add(result.id);
    }
    return { gameCount, resultCount: ids.size - knownCount };
  });
  announceResults(storageKey);
  return counts;
}
