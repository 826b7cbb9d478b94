import type { GameResult } from '../core/result.js';

export interface GameErrorDetail {
  /** Stable, unlike the message. */
  code: string;
  message: string;
}

export interface GameEventMap {
  'game-ready': CustomEvent<null>;
  'game-start': CustomEvent<null>;
  'game-change': CustomEvent<null>;
  'game-end': CustomEvent<GameResult>;
  'game-error': CustomEvent<GameErrorDetail>;
}

declare global {
  // The events bubble, so they can be heard on any element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

export function emit<Type extends keyof GameEventMap>(
  source: EventTarget,
  type: Type,
  detail: GameEventMap[Type]['detail'] = null,
): void {
  source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** A game's question to the score boards around it. Each adds its results to the `detail`. */
export const RESULTS_WANTED = 'playtags-results-wanted';
export type ResultsWanted = CustomEvent<(readonly GameResult[])[]>;
