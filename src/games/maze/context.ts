import type { ViewContext } from '../../element/game-view.js';
import type { MazeMessages } from './messages.js';
import type { MazePlan } from './rules/maze.js';
import type { Walk } from './rules/rules.js';

export type MazeContext = ViewContext<MazePlan, Walk, number, MazeMessages>;
