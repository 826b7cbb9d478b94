// What a picture does not need for its first fill. `ColorDrawing` fetches it after its first frame.
export { Beacons, drawRing } from './beacons.js';
export { Landings } from './landings.js';
export { TimeLapse } from './time-lapse.js';
