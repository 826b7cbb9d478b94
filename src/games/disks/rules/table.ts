import type { Deal } from './deal.js';
import type { Circle, Fault } from './disks.js';
import type { DiskPuzzle } from './options.js';
import type { ColoredDisk } from './pop.js';

export type DiskOutcome = Fault | 'timeout' | 'no-room' | 'fitted';

/** The state of a disk game. Fit adds to it. */
export interface Table {
  readonly puzzle: DiskPuzzle;
  readonly deal: Deal;
  /** Each `color` is an index into the theme's palette. */
  disks: ColoredDisk[];
  /** In Pop and Fit, the disks to choose from. In the other modes it is empty. */
  tray: ReturnType<Deal>[];
  /** In Pop: the moves so far, their points, and the disks that the last one popped. */
  turns: number;
  points: number;
  popped: ColoredDisk[];
  isTimed: boolean;
  isAssisted: boolean;
  lastPlacedAtMs: number;
  outcome?: DiskOutcome;
  /** The disk that ended the game by overlapping or sticking out. */
  offender?: Circle;
}
