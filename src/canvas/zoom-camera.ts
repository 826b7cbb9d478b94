import { clamp } from '../core/checks.js';
import type { Box, Point, Size } from '../core/geometry.js';
import { Camera, type Framing } from './camera.js';
import { Tween } from './tween.js';

/** A board that would be smaller than `least` opens at `comfortable` instead. */
interface Scales {
  least: number;
  comfortable: number;
  most: number;
}

/** The whole board stands still for the first share of a fly-in. */
const FLY_IN = { durationMs: 1700, stillShare: 0.45 };

/** A camera for boards that can be too large to show whole. */
export class ZoomCamera extends Camera {
  #scales: Scales = { least: 0, comfortable: 0, most: 0 };
  #wantedCenter: Point = { x: 0, y: 0 };
  #wantedScale: number | undefined;
  readonly #flight = new Tween();

  constructor(view: Size) {
    super(view, { width: 1, height: 1, marginPx: 0 });
  }

  /** Turns to a new board. The first view looks at `focus` if it cannot show all of it. */
  frame(framing: Framing, focus: Point, scales: Scales): void {
    this.framing = framing;
    this.#scales = scales;
    this.#wantedCenter = focus;
    this.#wantedScale = undefined;
    this.land();
  }

  /** Shows the whole board for a moment, and then glides to the first view. */
  flyIn(): void {
    this.#flight.start(FLY_IN.durationMs);
  }

  get isFlying(): boolean {
    return this.#flight.isRunning && this.#restingScale > this.fitScale;
  }

  /** Ends a fly-in at once. So does any other move of the camera. */
  land(): void {
    this.#flight.finish();
  }

  /** Returns whether the camera is still on its way. */
  update(elapsedMs: number): boolean {
    this.#flight.advance(elapsedMs);
    if (!this.isFlying) this.land();
    return this.isFlying;
  }

  get boardSize(): Size {
    return this.framing;
  }

  /** The scale that just shows the whole board. */
  get fitScale(): number {
    return super.scale;
  }

  get mostScale(): number {
    return Math.max(this.fitScale, this.#scales.most);
  }

  override get scale(): number {
    if (!this.#flight.isRunning) return this.#restingScale;
    const { stillShare } = FLY_IN;
    const share = Math.max(0, (this.#flight.progress - stillShare) / (1 - stillShare));
    const eased = (1 - Math.cos(Math.PI * share)) / 2;
    return this.fitScale * (this.#restingScale / this.fitScale) ** eased;
  }

  get isZoomed(): boolean {
    return this.scale > this.fitScale;
  }

  /** The part of the board's plane that the view shows. */
  get visible(): Box {
    const { x: left, y: top } = this.toBoard({ x: 0, y: 0 });
    const { x: right, y: bottom } = this.toBoard({ x: this.view.width, y: this.view.height });
    return { left, top, right, bottom };
  }

  lookAt(point: Point): void {
    this.land();
    this.#wantedCenter = point;
  }

  panBy(dxPx: number, dyPx: number): void {
    this.land();
    const { x, y } = this.center;
    this.#wantedCenter = { x: x - dxPx / this.scale, y: y - dyPx / this.scale };
  }

  /** What is under `anchor`, a point of the view, stays there. */
  zoomBy(factor: number, anchor?: Point): void {
    this.land();
    anchor ??= { x: this.view.width / 2, y: this.view.height / 2 };
    const held = this.toBoard(anchor);
    const scale = this.scale * factor;
    // Zero stands for the whole board, and goes on doing so when the view changes size.
    this.#wantedScale = scale <= this.fitScale ? 0 : Math.min(scale, this.mostScale);
    const moved = this.toView(held);
    this.panBy(anchor.x - moved.x, anchor.y - moved.y);
  }

  /** Pans as little as it takes to keep `point` a share of the view away from its edges. */
  reveal(point: Point, share: number): void {
    this.land();
    const { width, height } = this.view;
    const { x, y } = this.toView(point);
    const shift = (at: number, length: number) =>
      clamp(at, length * share, length * (1 - share)) - at;
    this.panBy(shift(x, width), shift(y, height));
  }

  get #restingScale(): number {
    const { fitScale } = this;
    const first = fitScale < this.#scales.least ? this.#scales.comfortable : fitScale;
    return clamp(this.#wantedScale ?? first, fitScale, this.mostScale);
  }

  protected override get center(): Point {
    const { scale } = this;
    const { width, height, marginPx } = this.framing;
    const along = (wanted: number, board: number, viewPx: number) => {
      const reach = (viewPx / 2 - marginPx) / scale;
      return 2 * reach >= board ? board / 2 : clamp(wanted, reach, board - reach);
    };
    return {
      x: along(this.#wantedCenter.x, width, this.view.width),
      y: along(this.#wantedCenter.y, height, this.view.height),
    };
  }
}
