import type { SavedView } from '../core/saved-game.js';

/** The part of a view that every game has, and that passes from each game to the next. */
export type Preferences = { showsPad: boolean; hasPlayed: boolean };

export function preferencesOf(view: SavedView): Preferences {
  return { showsPad: view.showsPad === true, hasPlayed: view.hasPlayed === true };
}
