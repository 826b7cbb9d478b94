import type { Options } from '../core/options.js';
import type { GameMeta } from '../games/meta.js';
import type { Stores } from '../storage/stores.js';
import { isUnfinished } from '../storage/summary.js';
import { isDate } from './calendar.js';
import { isDailyDone } from './daily.js';

/**
 * Whether a puzzle is open, under way, or a daily that is still to be done. Only the seed is
 * compared, as other options may be left out, or give nearly the same puzzle.
 */
export async function isInPlay(
  stores: Stores,
  game: GameMeta,
  { seed }: Options,
): Promise<boolean> {
  if (!seed) return false;
  const isDaily = isDate(seed) && game.daily.optionsOn(seed).seed === seed;
  if (isDaily && !(await isDailyDone(stores, game, seed))) return true;
  const games = await stores.games.list(game.id);
  return games.some((each) => each.options.seed === seed && isUnfinished(each));
}
