import type { MaybePromise } from './maybe-promise.js';
import type { Options } from './options.js';
import type { SavedView } from './saved-game.js';
import type { Work } from './work.js';

/** What a game tells the session. A puzzle and a move are JSON; a state is whatever suits. */
export interface Rules<Puzzle, State, Move> {
  /** The game's name in results and saves. */
  game: string;
  start(puzzle: Puzzle): State;
  /** Does the slow part of `start` beforehand, so that restoring a save can pause in it. */
  buildAhead?(puzzle: Puzzle): Work<unknown>;
  /** Changes `state` in place, or returns false and leaves it alone if the move is refused. */
  apply(state: State, move: Move, context: MoveContext): boolean;
  /**
   * What it took to apply the latest move and would take to revert it, where that varies. The unit
   * is the work of filling one cell. A replay adds these up, and stops at a limit.
   */
  effort?(state: State): number;
  /** Takes back the latest move. Only a game that allows undo has it. */
  revert?(state: State): void;
  allowsUndo?(puzzle: Puzzle): boolean;
  /** Whether the player may go on after the ending, by taking its last move back. */
  allowsReopening?(puzzle: Puzzle): boolean;
  /** Whether the game helps with every move of this puzzle. */
  helpsEveryMove?(puzzle: Puzzle): boolean;
  /** Whether this view shows help. */
  showsHelp?(view: SavedView): boolean;
  /** Whether the player is shown the solution, which marks later runs of a daily or a race too. */
  showsSolution?(view: SavedView, state: State): boolean;
  /** Hears that the game has helped the player. */
  assist?(state: State): void;
  /** How the game ended, or nothing while it goes on. */
  outcome(state: State): string | undefined;
  score(state: State): number;
  /** The most that this puzzle can give, where puzzles of one variant differ in that. */
  bestScore?(state: State): number | undefined;
  /** How well an ended game was played, from 1 to 3. */
  stars(state: State): number;
  /** Whether a result must carry its stars, because its score does not tell them. */
  recordsStars?(puzzle: Puzzle): boolean;
  /** Results compete only within one variant. */
  variant(puzzle: Puzzle): string;
  /** The attribute values that give this very puzzle. */
  options(puzzle: Puzzle): Options;
  /** False for a puzzle whose results do not compete. */
  isRanked?(puzzle: Puzzle): boolean;
  /** How much is done, in percent, for lists of games. */
  progress?(state: State): number;
  /** Each question that has been answered wrongly, and how often. */
  wrongAnswers?(state: State): [question: string, times: number][];
  /** Whether a save is worth keeping even though it is untouched or finished. */
  isWorthKeeping?(state: State): boolean;
  /** What a save holds of a puzzle, where `readPuzzle` can make the rest again. */
  writePuzzle?(puzzle: Puzzle): unknown;
  /** Fetches any code that `readPuzzle` needs for this puzzle of a save, which is still unchecked. */
  prepare?(value: unknown): MaybePromise<unknown>;
  /** The same for every puzzle that there is. */
  prepareAll?(): Promise<unknown>;
  /** Checks a puzzle from a save, and throws if it is not one. An old save has part of it in `view`. */
  readPuzzle(value: Record<string, unknown>, view: SavedView): Puzzle;
  isMove(value: unknown): value is Move;
  packing: Packing;
}

/** How a run is written into a link. Links that have been sent depend on it. */
export interface Packing {
  /** A puzzle's values stand in this order, without their names. New ones go at the end. */
  fields: readonly string[];
  /** Times are rounded down to this, where no rule depends on the exact time. The default is 1. */
  tickMs?: number;
  /** A lower limit than the usual one, for a game whose moves are slow to check. */
  mostEntries?: number;
}

export interface MoveContext {
  /** The game's clock when the move was made. */
  atMs: number;
  isRedo: boolean;
}

export type AnyRules = Rules<unknown, unknown, unknown>;
