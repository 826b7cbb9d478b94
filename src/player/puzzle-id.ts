import { puzzleKey, type Options } from '../core/options.js';
import type { GameMeta } from '../games/meta.js';

/** The id of a puzzle's rival, and of its best run. */
export const puzzleId = (game: GameMeta, options: Options): string =>
  `${game.id} ${puzzleKey(options)}`;
