// Putting a visit's puzzle on a board.
import { stopIfCancelled } from '../core/loading.js';
import { without, type Options } from '../core/options.js';
import type { GameMeta } from '../games/meta.js';
import type { Stores } from '../storage/stores.js';
import { isDailyDone, noteOpening } from './daily.js';
import { linkError } from './errors.js';
import { isOpen, starsByLevel } from './journey.js';
import { puzzleId } from './puzzle-id.js';
import { visitOf, type Visit } from './visit.js';

/** As much of a game's tag as it takes to choose a puzzle. */
export interface Playable {
  readonly state: { status: string; options: Options; assisted: boolean };
  whenReady(): Promise<void>;
  open(values: Readonly<Record<string, unknown>>): Promise<void>;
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
  stopIfCancelled(signal);
  await board.open({ ...options, mystery: isOpenDaily && game.daily.isMystery });

  // An ending stays on show only where nothing asks for another game of the puzzle.
  if (board.state.status === 'ended' && (race ?? (isOpenDaily || visit.kind === 'level')))
    board.restart();
  // The first move need not wait for these writes.
  const id = puzzleId(game, board.state.options);
  if (race) void stores.rivals.put(id, race.rival);
  else if (game.canRace && board.state.status === 'ready') void stores.rivals.remove(id);
  if (visit.kind === 'daily')
    void noteOpening(stores, { game: game.id, date: visit.date, hasMoved: false });
}

async function checkLevel({ results }: Stores, level: number): Promise<void> {
  if (!isOpen(starsByLevel(await results.read()), level))
    throw linkError('closed-level', { level, before: level - 1 });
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
