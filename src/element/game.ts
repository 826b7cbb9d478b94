import type { Camera } from '../canvas/camera.js';
import type { Colors } from '../canvas/theme.js';
import type { OptionParser, Options } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import type { Action } from '../core/saved-game.js';
import type { Button } from '../ui/controls.js';
import type { Loader, LoaderOwner } from './loader.js';
import type { Text } from './messages.js';

/** How attribute values become a game. */
export interface Puzzles<Puzzle, State, Move> {
  rules: Rules<Puzzle, State, Move>;
  /** One for each attribute that defines the puzzle. */
  parsers: Record<string, OptionParser>;
  /** Takes the default for each option that is absent, and never fails on what the parsers gave. */
  make(options: Options): Puzzle;
}

/** What the kit needs to know of a game before there is anything on screen. */
export interface Game<Puzzle, State, Move, Texts, L = Loader<Puzzle, State, Move>> extends Puzzles<
  Puzzle,
  State,
  Move
> {
  messages: Texts;
  /** The kit's own `Loader` is enough for puzzles that can be made at once. */
  loader(owner: LoaderOwner<Puzzle, State, Move>): L;
  /** Readers for attributes that change the view and leave the game alone. */
  settings?: Record<string, OptionParser>;
  /** The variant as people read it. */
  label(puzzle: Puzzle, text: Text<Texts>): string;
}

export interface Fact {
  label: string;
  value: string | number;
}

export interface Ending {
  title: string;
  text?: string;
  facts: Fact[];
  isWin: boolean;
  actions: Button[];
}

/** How one game hears the keyboard. */
export interface Input {
  /** Returns whether the game uses the key. */
  press(event: KeyboardEvent): boolean;
  /** A key has gone up, or with no event, the game has lost the keyboard. */
  release?(event?: KeyboardEvent): void;
  /** Acts on keys that are held, and returns whether any is. */
  process?(elapsedMs: number): boolean;
}

/** How one game looks and answers the player. The kit's frame and loop call it. */
export interface Presenter<Move> {
  readonly camera: Camera;
  readonly input: Input;
  /** A new or restored puzzle is on the board. */
  onOpen(): void;
  onAction(action: Action<Move>): void;
  update(elapsedMs: number): boolean;
  draw(context: CanvasRenderingContext2D, colors: Colors): void;
  /** The board's width over its height. */
  readonly aspect: number;
  /** Where the player is, in words. */
  position(): string;
  stats(): Fact[];
  ending(): Ending;
  controls(): unknown;
  menu(): Button[];
  /** What the cover has to add while a puzzle loads. */
  waiting?(): unknown;
}
