// Putting a visit's puzzle on a board.
import { stopIfCancelled } from '../core/loading.js';
import { without, type Options } from '../core/options.js';
import type { SavedGame } from '../core/saved-game.js';
import type { GameMeta } from '../games/meta.js';
import type { Stores } from '../storage/stores.js';
import { isDailyDone, noteOpening } from './daily.js';
import { linkError } from './errors.js';
import { isOpen, keyTo, starsByLevel } from './journey.js';
import { puzzleId } from './puzzle-id.js';
import { visitOf, type Visit } from './visit.js';

/** As much of a game's tag as it takes to choose a puzzle. */
export interface Playable {
  readonly state: { status: string; options: Options; assisted: boolean };
  whenReady(): Promise<void>;
  open(values: Readonly<Record<string, unknown>>): Promise<void>;
  load(saved: SavedGame): Promise<void>;
  restart(): void;
}

/** Opens the puzzle with any progress that it has. A refusal changes nothing. */
export async function playVisit(
  stores: Stores,
  board: Playable,
  visit: Visit,
  signal?: AbortSignal,
): Promise<void> {
  const { game, options, race } = visit;
  if (visit.kind === 'level') await checkLevel(stores, visit.level);
  const isOpenDaily = visit.kind === 'daily' && !(await isDailyDone(stores, game, visit.date));
  const brought = await newProgress(stores, visit);
  stopIfCancelled(signal);
  // An own picture that comes with its progress is not on this device yet, so it cannot be opened.
  if (!brought || isOpenDaily)
    await board.open({ ...options, mystery: isOpenDaily && game.daily.isMystery });

  const id = puzzleId(game, brought ? options : board.state.options);
  const isChallenge = race?.rival.name !== undefined;
  const isOwnRace = race !== undefined && !isChallenge;
  const wantsFreshRun = isOpenDaily || isOwnRace || (visit.kind === 'level' && !isChallenge);
  if (brought) await board.load(brought);
  else if (wantsFreshRun) {
    const { status, assisted } = board.state;
    // Restart a level that has no move yet but is marked as assisted from an earlier visit.
    const isMarkedLevel = visit.kind === 'level' && status === 'ready' && assisted;
    if (status === 'ended' || isMarkedLevel) board.restart();
  } else if (isChallenge || visit.kind === 'daily') await showFinish(stores, board, visit, signal);

  // The first move need not wait for these writes.
  if (race) void stores.rivals.put(id, race.rival);
  else if (game.canRace && board.state.status === 'ready') void stores.rivals.remove(id);
  if (visit.kind === 'daily')
    void noteOpening(stores, { game: game.id, date: visit.date, hasMoved: false });
}

/** The game that a link brings, unless the same link has brought it before. */
async function newProgress(
  { games }: Stores,
  { game, progress }: Visit,
): Promise<SavedGame | undefined> {
  const isKnown = progress && (await games.list(game.id)).some(({ id }) => id === progress.id);
  return isKnown ? undefined : progress;
}

/** Where the player has finished the puzzle before, shows their best run. */
async function showFinish(
  stores: Stores,
  board: Playable,
  { game, race }: Visit,
  signal?: AbortSignal,
): Promise<void> {
  const { status, options } = board.state;
  if (!game.canRace || (!race && status !== 'ready')) return;
  const { bestRun, hasRaced } = await import('./races.js');
  // A rematch against this very run goes on. Any other game under way stays on the home page.
  const isUnderway = status === 'playing' || status === 'paused';
  if (race && isUnderway && (await hasRaced(stores, game, race))) return;
  const run = await bestRun(stores, game, options);
  stopIfCancelled(signal);
  if (run) await board.load(run);
}

async function checkLevel({ results }: Stores, level: number): Promise<void> {
  if (!isOpen(starsByLevel(await results.read()), level))
    throw linkError('closed-level', { level, before: keyTo(level) });
}

/** Puts a new puzzle on the board, and unlike the game's own button, keeps the one that was there. */
export async function playAnother(
  stores: Stores,
  board: Playable,
  game: GameMeta,
  signal?: AbortSignal,
): Promise<void> {
  await board.whenReady();
  const { status, options, assisted } = board.state;
  const [present, games] = await Promise.all([
    visitOf(stores, game, options),
    stores.games.list(game.id),
  ]);
  const isFree = present.kind === 'free' && !present.race;
  if (isFree && status === 'ready' && !assisted) return;
  const kept = games.filter(({ isDisposable }) => !isDisposable).map((summary) => summary.options);
  const another = game.another?.(options, kept) ?? without(options, 'seed');
  stopIfCancelled(signal);
  await board.open(isFree ? another : (game.first ?? another));
}
