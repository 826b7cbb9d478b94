import type { Options } from '../core/options.js';
import type { GameMeta } from '../games/meta.js';
import type { Stores } from '../storage/stores.js';
import { isUnfinished, type GameSummary } from '../storage/summary.js';
import { isDate } from './calendar.js';
import { isDailyDone } from './daily.js';
import { puzzleId } from './puzzle-id.js';

/**
 * Whether a puzzle is a daily that is still to be done, or has a game for which `counts` holds. Only
 * the seed is compared, as other options may be left out, or give nearly the same puzzle.
 */
export async function isInPlay(
  stores: Stores,
  game: GameMeta,
  { seed }: Options,
  counts: (summary: GameSummary) => boolean = isUnfinished,
): Promise<boolean> {
  if (!seed) return false;
  const isDaily = isDate(seed) && game.daily.optionsOn(seed).seed === seed;
  if (isDaily && !(await isDailyDone(stores, game, seed))) return true;
  // In a game without races, seeing the puzzle early is no advantage.
  if (!game.canRace) return false;
  const games = await stores.games.list(game.id);
  return games.some((each) => each.options.seed === seed && counts(each));
}

/** The same, but a puzzle that was only looked at does not count, unless a race on it is waiting. */
export async function hasStake(stores: Stores, game: GameMeta, options: Options): Promise<boolean> {
  const isRace = Boolean(await stores.rivals.get(puzzleId(game, options)));
  return isInPlay(stores, game, options, isRace ? isUnfinished : ({ isUnderway }) => isUnderway);
}
