// What the board does not need for its first move. `DealScreen` fetches it.
export { drawLoss, drawTimeout } from './loss.js';
export { cheer, crash, landing, refusal } from './motions.js';
export { pop } from './pop.js';
