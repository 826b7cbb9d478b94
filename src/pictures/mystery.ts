import type { SavedView } from '../core/saved-game.js';

/**
 * Whether a game's picture must not be shown yet, nor named unless it is an own one. The game
 * may be a session, a save or a stored summary.
 */
export function isMystery(game: { view: SavedView; progress?: number }): boolean {
  // Finishing ends a mystery. In a game that the second release stored, only `progress` shows
  // that.
  return game.view.isMystery === true && game.progress !== 100;
}
