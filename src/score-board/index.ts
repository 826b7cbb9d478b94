export type * from '../element/public-types.js';
export { ScoreBoard } from './element.js';
export type { ScoreBoardMessages } from './messages.js';
