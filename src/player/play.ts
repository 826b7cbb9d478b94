// Putting a visit's puzzle on a board.
import { GameError } from '../core/errors.js';
import { without, type Options } from '../core/options.js';
import type { GameMeta } from '../games/meta.js';
import type { Stores } from '../storage/stores.js';
import { addDays, localDate } from './calendar.js';
import { noteOpening, readDays } from './daily.js';
import { damagedLink, linkError } from './errors.js';
import { isOpen, starsByLevel } from './journey.js';
import type { Visit } from './visit.js';

/** As much of a game's tag as it takes to choose a puzzle. */
export interface Playable {
  readonly state: { status: string; options: Options };
  whenReady(): Promise<void>;
  open(values: Readonly<Record<string, unknown>>): Promise<void>;
  restart(): void;
}

/** Opens the puzzle with any progress that it has. A refusal changes nothing. */
export async function playVisit(stores: Stores, board: Playable, visit: Visit): Promise<void> {
  const { game, options, race } = visit;
  if (visit.kind === 'level') await checkLevel(stores, visit.level);
  if (visit.kind === 'daily') await playDaily(stores, board, visit);
  else await openPuzzle(board, options);
  if (board.state.status === 'ended' && (race ?? visit.kind === 'level')) board.restart();
  if (race) await stores.rivals.put(game.id, race.rival);
}

async function checkLevel({ results }: Stores, level: number): Promise<void> {
  if (!isOpen(starsByLevel(await results.read()), level))
    throw linkError('closed-level', { level, before: level - 1 });
}

async function playDaily(
  stores: Stores,
  board: Playable,
  { game, options, date }: Visit & { kind: 'daily' },
): Promise<void> {
  // A friend in another time zone may be a day ahead.
  if (date > addDays(localDate(), 1)) throw linkError('future-day');
  const isDone = (await readDays(stores)).get(date)?.has(game.id) ?? false;
  await openPuzzle(board, { ...options, mystery: game.daily.isMystery && !isDone });
  // The same puzzle may have been finished for another day.
  if (board.state.status === 'ended' && !isDone) board.restart();
  await noteOpening(stores, { game: game.id, date, hasMoved: false });
}

/** A game that refuses a link's values shows the link to be damaged. */
async function openPuzzle(board: Playable, values: Record<string, unknown>): Promise<void> {
  try {
    await board.open(values);
  } catch (failure) {
    const isRefusal =
      failure instanceof GameError &&
      !/^(cancelled|unexpected|part-not-loaded|missing-.*)$/.test(failure.code);
    throw isRefusal ? damagedLink(failure) : failure;
  }
}

/** Puts a new puzzle on the board, and unlike the game's own button, keeps the one that was there. */
export async function playAnother(stores: Stores, board: Playable, game: GameMeta): Promise<void> {
  await board.whenReady();
  const { status, options } = board.state;
  if (status === 'ready') return;
  const kept = (await stores.games.list(game.id))
    .filter(({ isDisposable }) => !isDisposable)
    .map((summary) => summary.options);
  await board.open(game.another?.(options, kept) ?? without(options, 'seed'));
}
