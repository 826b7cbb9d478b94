export type * from '../../element/public-types.js';
export { DiskGame } from './element.js';
export type { Disk, DiskGameState } from './element.js';
export type { DiskMessages } from './messages.js';
