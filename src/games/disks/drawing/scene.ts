import type { Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import type { Size } from '../../../core/geometry.js';
import type { ColoredDisk } from '../rules/pop.js';
import type { DrawnDisk } from './disk.js';

/** What one frame is drawn with. All is in upright units. */
export interface Scene {
  context: Context;
  colors: Colors;
  size: Size;
  /** The length of a CSS pixel. */
  pixel: number;
  pieceOf: (disk: ColoredDisk) => DrawnDisk;
}

/** A short animation. Each member gets its progress, from 0 to 1. */
export interface Motion {
  durationMs: number;
  /** Moves a disk of the board out of its place. */
  displace?(disk: ColoredDisk, piece: DrawnDisk, progress: number, scene: Scene): DrawnDisk;
  /** How far the whole board is pushed across and down. */
  jolt?(progress: number): [x: number, y: number];
  drawUnder?(scene: Scene, progress: number): void;
  drawOver?(scene: Scene, progress: number): void;
}
