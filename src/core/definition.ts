import type { TaskOptions } from './loading.js';
import type { MaybePromise } from './maybe-promise.js';
import type { OptionParser, Options } from './options.js';
import type { Rules } from './rules.js';
import type { SavedView } from './saved-game.js';
import type { Session } from './session.js';

/** What the shared layers need to know of a game. It is plain data, with no DOM and no storage. */
export interface GameDefinition<Puzzle, State, Move> {
  rules: Rules<Puzzle, State, Move>;

  /** One for each attribute that defines the puzzle. */
  parsers: Record<string, OptionParser>;

  /** Takes the default for each option that is absent. */
  createPuzzle(options: Options, run: TaskOptions): MaybePromise<Puzzle>;

  /** What `state` describes until the first game is on the board. Nobody plays or saves it. */
  placeholder: Puzzle;

  /** Options that point to a puzzle elsewhere, such as a URL, and how to get the puzzle's own. */
  source?: {
    names: string[];
    isUsed(options: Options): boolean;
    resolve(options: Options, run: TaskOptions): Promise<Options>;
  };

  /** Adds the defaults that a saved game must have too, before one is looked for. */
  withImplied?(options: Options): Options;

  /** Options that can change while a game goes on. `apply` gives the same puzzle if none does. */
  changeable?: {
    names: string[];
    apply(puzzle: Puzzle, options: Options): Puzzle;
  };

  /**
   * Which of these options name one thing between them, such as a picture. They keep their values
   * for as long as no attribute or source names another.
   */
  stickyOptions?(options: Options): string[];

  /** Options that a game lacks when they are off. No attribute turns them on again in the next one. */
  optionalOptions?: string[];

  /**
   * A `strict` pause hides the board and lasts until the player ends it. A `relaxed` one leaves the
   * board in view, and unless the player asked for it, ends with the next move.
   */
  pausePolicy(puzzle: Puzzle): 'strict' | 'relaxed';

  /** The view of a game that is opening, from what was `saved` and that of the game before. */
  openView(state: State, saved: SavedView, previous: SavedView): SavedView;

  /** What a move changes in the view, such as a cursor that follows it. */
  viewAfterMove?(state: State, move: Move, view: SavedView): SavedView;

  /** What an undo or a redo changes in the view. */
  viewAfterHistory?(state: State, action: 'undo' | 'redo'): SavedView;

  /** Whether a move that the rules took was a mistake. */
  isMistake?(state: State, move: Move): boolean;

  /** How many moves starting over would lose. By default, those of a game that has not ended. */
  movesAtStake?(session: Session<Puzzle, State, Move>): number;
}

export type AnyDefinition = GameDefinition<unknown, unknown, unknown>;
