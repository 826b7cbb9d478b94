export * from '../games/color/index.js';
export * from '../games/disks/index.js';
export * from '../games/maze/index.js';
export * from '../score-board/index.js';
