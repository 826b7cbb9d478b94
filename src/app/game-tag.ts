import type { Options } from '../core/options.js';
import type { SavedGame } from '../core/saved-game.js';
import type { GameState } from '../element/game-element.js';

/** As much of a game's tag as the app uses. */
export interface GameTag extends HTMLElement {
  readonly state: GameState;
  rival?: SavedGame | undefined;
  messages?: object;
  whenReady(): Promise<void>;
  load(saved: unknown): Promise<void>;
  open(options: Record<string, unknown>): Promise<void>;
  pause(): void;
  save(): SavedGame;
}

export function createTag<Tag extends HTMLElement = GameTag>(
  tag: string,
  attributes: Options,
): Tag {
  const element = document.createElement(tag) as Tag;
  for (const [name, value] of Object.entries(attributes))
    if (value) element.setAttribute(name, value);
  return element;
}
