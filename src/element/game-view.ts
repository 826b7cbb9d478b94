import type { Board } from '../canvas/board.js';
import type { Colors } from '../canvas/theme.js';
import type { Point } from '../core/geometry.js';
import type { Translate } from '../i18n/messages.js';
import type { Options } from '../core/options.js';
import type { Button, Fact } from '../ui/controls.js';
import type { Dialogs, ErrorReporter } from '../ui/dialogs.js';
import type { Change, Game } from './change.js';
import type { CommonMessages } from './messages.js';

/** Why the app has put a puzzle on the board, such as a level or a daily. */
export interface Occasion {
  /** What the bar shows in place of the game's name. */
  title: string;
  /** New game begins the same puzzle again. */
  repeats: boolean;
  /** As in homework: nothing leads to another puzzle, to a fresh start or to a printed solution. */
  isFixed?: boolean;
  /** The options of a daily or a race, where a solution seen in an earlier run still counts as help. */
  contest?: Options;
}

/** What a view is built from. It has no way to storage or to the element. */
export interface ViewContext<
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
  Texts = CommonMessages,
> {
  readonly game: Game<Puzzle, State, Move>;
  readonly board: Board;
  readonly dialogs: Dialogs;
  readonly text: Translate<Texts>;
  readonly errors: ErrorReporter;
  /** The attributes that change the view and leave the game alone. */
  readonly settings: { readonly options: Options };
  readonly occasion: () => Occasion | undefined;
}

/** Buttons of which one or more are pressed, under a heading. */
export interface Choices {
  title: string;
  buttons: Button[];
}

export interface Ending {
  title: string;
  text?: string;
  /** A small card shows the first three. */
  facts: Fact[];
  isWin: boolean;
  /** The game was too short to deserve a star on its card. */
  hidesStars?: boolean;
  /** The game is not played for a score, so bests and help go unmentioned. */
  isUnscored?: boolean;
  /** A small picture for the main button. */
  preview?: unknown;
  /** The one that goes on comes first. */
  actions: Button[];
}

/** A game's ending, with what all games add to it. */
export interface FullEnding extends Ending {
  stars: number;
  isNewBest: boolean;
  isAssisted: boolean;
}

/** The texts that tell how to play, in place of the messages of these names. */
export type Instructions = Record<'helpText' | 'helpKeys' | 'boardHint', string>;

/** Turns one game's keys into intents. */
export interface KeyInput {
  /** Returns whether the game uses the key. */
  press(event: KeyboardEvent): boolean;
  /** A key has gone up, or with no event, the game has lost the keyboard. */
  release?(event?: KeyboardEvent): void;
  /** Acts on keys that are held, and returns whether any is. */
  process?(elapsedMs: number): boolean;
}

/** How one game looks and hears the player. The element's frame and loop call it. */
export interface GameView<Move = unknown> {
  readonly camera: { toView(point: Point): Point; land?(): void };
  readonly input: KeyInput;
  /** The board's width over its height. */
  readonly aspect: number;

  /** Starts the animations and camera moves that a change calls for. */
  onChange(change: Change<Move>): void;
  /** Moves animations on, and returns whether there is more to come. */
  update(elapsedMs: number): boolean;
  draw(context: CanvasRenderingContext2D, colors: Colors): void;

  /** Shows the ended game again. */
  replay(): void;
  /** Whether a move deserves more than the usual sound. */
  isRewarded?(change: Change<Move>): boolean;

  /** Where the player is, in words. */
  describePosition(): string;
  /** What to say of a change, where that is not just the position. */
  describeChange(change: Change<Move>): string | undefined;

  /** Who leads, during a race. It is asked at each rendering, so it changes nothing. */
  describeLead?(): string | undefined;

  /** The bar's words for what is being played. */
  heading(): { title: string; subtitle: string };
  /** A narrow bar shows the first two. */
  stats(): Fact[];
  /** A button that takes the place of Pause and Replay in the bar. */
  corner?(): Button;
  /** For a mode that is played in a way of its own. */
  instructions?(): Instructions | undefined;
  /** How the stars are earned in this puzzle, where that is not the game's usual rule. */
  starRule?(): string | undefined;
  /** What the message line says before the player's very first move. */
  firstHint?(): string;
  /** What it says instead before each game's first move, where the puzzle needs a word. */
  puzzleHint?(): string | undefined;
  /** Where the player types their moves. There is no playing without it, so `controls="none"` keeps it. */
  entry?(): unknown;
  /** What the player chooses from all the time, between the board and the tools. */
  tray?(): unknown;
  /** The few buttons that are always in view. */
  tools(): Button[];
  /** Buttons for what a gesture does too. They are in view only if the player wants them. */
  pad?(): unknown;
  /** For the menu, and on a large screen for the side of the board. More holds twelve controls, of which the frame and the app take five. */
  choices(): Choices[];
  menu(): Button[];
  ending(): Ending;
}
