import type { GameResult } from '../core/result.js';
import type { Change } from './change.js';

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

/** Tells the page of a move, through the events that it calls for. */
export function emitMove(
  source: EventTarget,
  { isFirst, result }: Extract<Change<unknown>, { type: 'move' }>,
): void {
  if (isFirst) emit(source, 'game-start');
  emit(source, 'game-change');
  if (result) emit(source, 'game-end', result);
}

/** A game's question to the score boards around it. Each adds its results to the `detail`. */
export const RESULTS_WANTED = 'playtags-results-wanted';
export type ResultsWanted = CustomEvent<(readonly GameResult[])[]>;

/** The results of each score board in the same document or shadow root. */
export function askScoreBoards(source: EventTarget): (readonly GameResult[])[] {
  const event: ResultsWanted = new CustomEvent(RESULTS_WANTED, { detail: [], bubbles: true });
  source.dispatchEvent(event);
  return event.detail;
}
