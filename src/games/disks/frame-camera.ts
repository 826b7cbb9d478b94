import { Camera } from '../../canvas/camera.js';
import type { Point, Size } from '../../core/geometry.js';
import { boundsOf } from './drawing/board.js';

const MARGIN_PX = 2;

/** Shows a floor with the frame around it. */
export class FrameCamera extends Camera {
  readonly #corner: Point;

  constructor(view: Size, floor: Size) {
    const bounds = boundsOf(floor);
    super(view, { ...bounds, marginPx: MARGIN_PX });
    this.#corner = bounds;
  }

  override get center(): Point {
    const { x, y } = super.center;
    return { x: x + this.#corner.x, y: y + this.#corner.y };
  }
}
