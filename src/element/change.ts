import type { Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import type { Action, SavedView } from '../core/saved-game.js';
import type { AnySession, Session, SessionStatus } from '../core/session.js';
import type { TextValues } from '../i18n/messages.js';

/** Why something that the player asked for did nothing. It is shown and spoken. */
export interface Refusal {
  /** A message key. */
  reason: string;
  values?: TextValues;
  /** The board shows it already, so it is only spoken. */
  isDrawn?: boolean;
}

/** What the player or the page asks of a game. */
export type Intent<Move> =
  /** A `joined` move is undone together with the one before it. */
  | { type: 'act'; action: Action<Move>; joined?: boolean }
  | ({ type: 'refuse' } & Refusal)
  /** The solution has been shown outside the board, as in a download. */
  | { type: 'reveal' }
  | { type: 'set-view'; changes: SavedView }
  | { type: 'pause' }
  | { type: 'resume'; isUnasked?: boolean }
  /** Gives the present game up for a new one, with some options changed. */
  | { type: 'start-over'; changes?: Options }
  /** Gives the present game up for a new one of the very same puzzle. */
  | { type: 'restart' }
  /** Takes an ending back, where the rules allow it. */
  | { type: 'reopen' }
  /** Goes to another puzzle. The present one keeps its progress. */
  | { type: 'switch'; options: Options }
  | { type: 'cancel-loading' }
  | { type: 'ask-lead' };

/** What has happened to a game. Saving, events, speech, sound and drawing all follow from these. */
export type Change<Move> =
  | { type: 'loading'; isStartingOver: boolean }
  /** A load has come further, or has stopped. */
  | { type: 'progress' }
  | { type: 'open' }
  | {
      type: 'move';
      action: Move | 'undo' | 'redo';
      previousView: SavedView;
      isFirst: boolean;
      isMistake: boolean;
      /** Present if the move has ended the game. */
      result: GameResult | undefined;
    }
  | { type: 'assist' }
  /** The player wants to hear who leads a race. */
  | { type: 'ask-lead' }
  | ({ type: 'refusal' } & Refusal)
  | { type: 'view'; changes: SavedView }
  | { type: 'pause'; isByPlayer: boolean }
  | { type: 'resume'; isByPlayer: boolean }
  | { type: 'error'; error: unknown }
  | { type: 'storage-recovered' };

export type Status = 'loading' | SessionStatus;

/** For a page that keeps a game itself. No event tells it of help that was taken, or of a pause. */
export interface WatchedGame {
  readonly session: AnySession;
  readonly changes: { subscribe(listener: () => void): () => void };
}

/** As much of a `GameController` as a view gets: the state, and a way to ask for changes. */
export interface Game<Puzzle = unknown, State = unknown, Move = unknown> {
  readonly session: Session<Puzzle, State, Move>;
  /** False until the first load is done. Until then `session` is a placeholder. */
  readonly hasGame: boolean;
  readonly status: Status;
  /** From 0 to 1 during a load that can tell. */
  readonly loadProgress: number | undefined;
  /** No game could be loaded at all. `cancel-loading` tries again. */
  readonly hasFailed: boolean;
  /** Whether a pause keeps the player from the board. */
  readonly isCovered: boolean;
  readonly takesMoves: boolean;
  readonly canReopen: boolean;
  /** The page has fixed the puzzle's seed, so starting over gives the same puzzle. */
  readonly isSeeded: boolean;
  /** How many moves starting over would lose. */
  readonly movesAtStake: number;
  /** Returns whether the intent had any effect. */
  dispatch(intent: Intent<Move>): boolean;
}
