import type { ViewContext } from '../../element/game-view.js';
import type { MazeMessages } from './messages.js';
import type { MazePuzzle } from './rules/options.js';
import type { Walk } from './rules/rules.js';

export type MazeContext = ViewContext<MazePuzzle, Walk, number, MazeMessages>;
