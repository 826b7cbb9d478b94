import type { SavedGame } from '../core/saved-game.js';
import type { WatchedGame } from './change.js';
import type { GameState } from './game-element.js';

/** As much of any game's tag as the app and `play.html` use. */
export interface GameTag extends HTMLElement {
  readonly state: GameState;
  /** @internal */
  readonly stars: number;
  /** @internal */
  readonly game: WatchedGame;
  whenReady(): Promise<void>;
  open(values: Readonly<Record<string, unknown>>): Promise<void>;
  load(saved: SavedGame): Promise<void>;
  save(): SavedGame;
  pause(): void;
  resume(): void;
  restart(): void;
}
