import type { Camera } from '../../canvas/camera.js';
import type { Gesture } from '../../canvas/gestures.js';
import type { Point, Size } from '../../core/geometry.js';
import { FrameCamera } from './frame-camera.js';
import { BOARD } from './rules/disks.js';

const TURNED: Size = { width: BOARD.height, height: BOARD.width };
/** A view's least height for its width that turns the board, and that keeps an ended game turned. */
const LEAST_TALLNESS = { playing: 1.05, ended: 0.55 };
const FINGER_CLEARANCE_PX = 32;

/**
 * Shows the board whole, and on a tall view turned a quarter clockwise. Upright units are board
 * units that run along the screen's own axes.
 */
export class DiskCamera {
  readonly #view: Size;
  readonly #hasEnded: () => boolean;
  #isTurned = false;

  constructor(view: Size, hasEnded: () => boolean) {
    this.#view = view;
    this.#hasEnded = hasEnded;
  }

  /** The ending takes room from the board, which should not spin round because of that. */
  get isTurned(): boolean {
    const least = LEAST_TALLNESS[this.#isTurned && this.#hasEnded() ? 'ended' : 'playing'];
    return (this.#isTurned = this.#view.height > least * this.#view.width);
  }

  get uprightSize(): Size {
    return this.isTurned ? TURNED : BOARD;
  }

  /** From upright units to the view. */
  get upright(): Camera {
    return new FrameCamera(this.#view, this.uprightSize);
  }

  toUpright<Shape extends Point>(shape: Shape): Shape {
    return this.isTurned ? { ...shape, x: BOARD.height - shape.y, y: shape.x } : shape;
  }

  toView(point: Point): Point {
    return this.upright.toView(this.toUpright(point));
  }

  toBoard(at: Point): Point {
    const { x, y } = this.upright.toBoard(at);
    return this.isTurned ? { x: y, y: BOARD.height - x } : { x, y };
  }

  /** Where a gesture has a disk. A dragging finger holds it above itself, where it can be seen. */
  pointHeldBy({ at, isTouch, isTap }: Gesture, radius: number): Point {
    const liftPx = radius * this.upright.scale + FINGER_CLEARANCE_PX;
    return this.toBoard(isTouch && !isTap ? { x: at.x, y: at.y - liftPx } : at);
  }

  /** A step across and down the screen, as a step on the board. */
  stepOnBoard(across: number, down: number): [x: number, y: number] {
    return this.isTurned ? [down, -across] : [across, down];
  }
}
