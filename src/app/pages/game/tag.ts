import type { SavedGame } from '../../../core/saved-game.js';
import type { GameState } from '../../../element/game-element.js';
import type { Playable } from '../../../player/play.js';

/** As much of a game's tag as the app uses. */
export interface GameTag extends HTMLElement, Playable {
  readonly state: GameState;
  pause(): void;
  save(): SavedGame;
}
