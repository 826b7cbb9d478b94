// All that the disk game's rules need of Fit. Only those who play it fetch this. See `../load-fit.ts`.
export { layoutOf, makeLayout, prepare } from './layouts.js';
export { stars } from './stars.js';
export { apply, isMove, revert, start } from './table.js';
