export type * from '../../element/public-types.js';
export { MazeGame } from './element.js';
export type { MazeGameState } from './element.js';
export type { MazeMessages } from './messages.js';
export type { Maze } from './rules/maze.js';
