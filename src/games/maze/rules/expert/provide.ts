import * as expert from './build.js';
import { expertCode } from './load.js';

/** Brings the builder of expert mazes, for code that cannot wait for a fetch. */
export function provideExpert(): void {
  expertCode.value = expert;
}
