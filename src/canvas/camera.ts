import type { Point, Size } from '../core/geometry.js';

/** A board's size in its own units, and the room that it keeps around itself. */
export interface Framing extends Size {
  marginPx: number;
}

/** Shows a whole board in the middle of a view, at the view's present size, whatever that is. */
export class Camera {
  protected readonly view: Size;
  protected framing: Framing;

  constructor(view: Size, framing: Framing) {
    this.view = view;
    this.framing = framing;
  }

  /** CSS pixels for each board unit. */
  get scale(): number {
    const { width, height, marginPx } = this.framing;
    const across = (this.view.width - 2 * marginPx) / width;
    return Math.max(1e-3, Math.min(across, (this.view.height - 2 * marginPx) / height));
  }

  toView({ x, y }: Point): Point {
    const { scale, center, view } = this;
    return {
      x: (x - center.x) * scale + view.width / 2,
      y: (y - center.y) * scale + view.height / 2,
    };
  }

  toBoard({ x, y }: Point): Point {
    const { scale, center, view } = this;
    return {
      x: (x - view.width / 2) / scale + center.x,
      y: (y - view.height / 2) / scale + center.y,
    };
  }

  /** Makes a context that draws in view pixels draw in board units. */
  applyTo(context: CanvasRenderingContext2D): void {
    const { x, y } = this.toView({ x: 0, y: 0 });
    context.transform(this.scale, 0, 0, this.scale, x, y);
  }

  /** The point of the board that is in the middle of the view. */
  get center(): Point {
    return { x: this.framing.width / 2, y: this.framing.height / 2 };
  }
}
