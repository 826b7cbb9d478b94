// Challenges from friends, and the player's own best runs.
import { isRecord } from '../core/checks.js';
import { GameError } from '../core/errors.js';
import type { Options } from '../core/options.js';
import { packRun, restoreAny, unpackRun } from '../core/pack-run.js';
import { runInSlices } from '../core/run-in-slices.js';
import type { SavedGame } from '../core/saved-game.js';
import type { AnySession } from '../core/session.js';
import type { GameMeta } from '../games/meta.js';
import { runsIn } from '../storage/best-runs.js';
import type { Stores } from '../storage/stores.js';
import { damagedLink } from './errors.js';
import { puzzleId } from './puzzle-id.js';

/** A run to race against, as a link or a store holds it. */
export interface Rival {
  packed: string;
  /** Empty for a friend who gave none. Absent for the player's own run. */
  name?: string;
}

export interface Race {
  rival: Rival;
  /** The rival's game, for the tag's `rival` property. */
  run: SavedGame;
  options: Options;
}

const isRival = (value: unknown): value is Rival =>
  isRecord(value) && typeof value.packed === 'string';

async function replay(game: GameMeta, run: SavedGame | string): Promise<AnySession> {
  const rules = await game.loadRules();
  const saved = typeof run === 'string' ? await unpackRun(run, [rules]) : run;
  await rules.prepare?.(saved.puzzle);
  return runInSlices(restoreAny(saved, [rules]));
}

/** Replays a rival's run, and rejects one that is illegal or of another game. */
export async function raceAgainst(game: GameMeta, rival: Rival): Promise<Race> {
  if (!game.canRace) throw damagedLink();
  const session = await replay(game, rival.packed).catch((failure) =>
    Promise.reject(damagedLink(failure)),
  );
  return { rival, run: session.save(), options: session.options };
}

/** The race that the player has taken on in a puzzle, so that a reload keeps it. */
export async function storedRace(
  { rivals }: Stores,
  game: GameMeta,
  options: Options,
): Promise<Race | undefined> {
  const read = async (id: string) => {
    const rival = await rivals.get(id);
    if (!isRival(rival)) return undefined;
    return raceAgainst(game, rival).catch(async ({ cause }: Error) => {
      // A rival that is too long to check is removed, or each visit would spend time on it again.
      if (cause instanceof GameError && cause.code === 'overlong-save') await rivals.remove(id);
      return undefined;
    });
  };
  // The second release stored a rival under its game's id. It moves to the id of its run's puzzle.
  const older = await read(game.id);
  if (older)
    await Promise.all([
      rivals.put(puzzleId(game, older.options), older.rival),
      rivals.remove(game.id),
    ]);
  return read(puzzleId(game, options));
}

/** Whether this very run is the rival that the player last took on in its puzzle. */
export async function hasRaced({ rivals }: Stores, game: GameMeta, race: Race): Promise<boolean> {
  const stored = await rivals.get(puzzleId(game, race.options));
  return isRival(stored) && stored.packed === race.rival.packed;
}

export async function bestRun(
  stores: Stores,
  game: GameMeta,
  options: Options,
): Promise<SavedGame | undefined> {
  return (await readBestRun(stores, game, puzzleId(game, options)))?.session.save();
}

/** A challenge that holds the player's own best run comes from no friend, whatever its name. */
export async function recognizeOwnRun(stores: Stores, game: GameMeta, race: Race): Promise<Race> {
  const best = await bestRun(stores, game, race.options);
  // The packed texts of one run may differ, as each browser compresses in its own way.
  const isOwn = best && JSON.stringify(best.log) === JSON.stringify(race.run.log);
  return isOwn ? { ...race, rival: { packed: race.rival.packed } } : race;
}

/** The game under way that a frame has handed to the app. */
export async function readProgress(game: GameMeta, packed: string) {
  const session = await replay(game, packed).catch((failure) =>
    Promise.reject(damagedLink(failure)),
  );
  return { options: session.options, progress: session.save() };
}

export async function packOwnRun(game: GameMeta, saved: SavedGame): Promise<string> {
  return packRun(await replay(game, saved));
}

function beats(game: GameMeta, run: AnySession, other: AnySession): boolean {
  if (run.isAssisted !== other.isAssisted) return other.isAssisted;
  return game.measure(run.options) === 'time' || run.score === other.score
    ? run.elapsedMs < other.elapsedMs
    : run.score > other.score;
}

interface BestRun {
  packed: string;
  session: AnySession;
}

/** Of equal runs the first is the best. One that cannot be replayed does not count. */
async function bestOf(game: GameMeta, runs: string[]): Promise<BestRun | undefined> {
  let best: BestRun | undefined;
  for (const packed of runs) {
    const session = await replay(game, packed).catch(() => undefined);
    if (session && (!best || beats(game, session, best.session))) best = { packed, session };
  }
  return best;
}

/** The best run of the puzzle with this id. Where a merge has left several, only it is kept. */
export async function readBestRun(
  { bestRuns }: Stores,
  game: GameMeta,
  id: string,
): Promise<BestRun | undefined> {
  const runs = runsIn(await bestRuns.get(id));
  const best = await bestOf(game, runs);
  if (best && runs.length > 1) await bestRuns.put(id, { packed: best.packed });
  return best;
}

/** Keeps an ended game if it is the best of its puzzle, and gives the best. */
export async function keepBestRun(
  stores: Stores,
  game: GameMeta,
  saved: SavedGame,
): Promise<Rival> {
  const run = await replay(game, saved);
  const id = puzzleId(game, run.options);
  const best = await readBestRun(stores, game, id);
  if (best && !beats(game, run, best.session)) return { packed: best.packed };
  const rival = { packed: await packRun(run) };
  await stores.bestRuns.put(id, rival);
  return rival;
}
