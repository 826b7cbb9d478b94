import type { SavedView } from '../core/saved-game.js';

/**
 * Whether a game's picture must not be shown yet, nor named unless it is an own one. The game
 * may be a session, a save or a stored summary.
 */
export function isMystery(game: { view: SavedView; progress?: number }): boolean {
  // Finishing ends a mystery, but in games stored by version 2 only `progress` says so.
  return game.view.isMystery === true && game.progress !== 100;
}
