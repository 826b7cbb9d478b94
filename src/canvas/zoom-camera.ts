import { clamp } from '../core/checks.js';
import { distance, type Box, type Point, type Size } from '../core/geometry.js';
import { Camera, type Framing } from './camera.js';
import { prefersStillness, Tween } from './tween.js';

/** A board that would be smaller than `least` opens at `comfortable` instead. */
interface Scales {
  least: number;
  comfortable: number;
  most: number;
  /** The first view is a glimpse, however small the board is. */
  isSecret?: boolean;
}

/** A glimpse shows this share of a board, unless that takes a larger scale than `most`. */
const GLIMPSE = { share: 0.25, most: 56 };

/** The whole board stands still for the first share of a fly-in. */
const FLY_IN = { durationMs: 1700, stillShare: 0.45 };

/** In pixels a millisecond. A board that coasts slower than `still` can be aimed at. */
const SPEED = { least: 0.02, still: 0.12, fling: 0.25, most: 4 };
/** In this time a coasting board loses about two thirds of its speed. */
const FRICTION_MS = 230;

/** A camera for boards that can be too large to show whole. */
export class ZoomCamera extends Camera {
  #scales: Scales = { least: 0, comfortable: 0, most: 0 };
  #wantedCenter: Point = { x: 0, y: 0 };
  #wantedScale: number | undefined;
  readonly #flight = new Tween();
  /** In pixels a millisecond, along `#heading`, whose length is 1. */
  #speed = 0;
  #heading: Point = { x: 0, y: 0 };

  constructor(view: Size) {
    super(view, { width: 1, height: 1, marginPx: 0 });
  }

  /** Turns to a new board. The first view looks at `focus` if it cannot show all of it. */
  frame(framing: Framing, focus: Point, scales: Scales): void {
    this.framing = framing;
    this.#scales = scales;
    this.#wantedCenter = focus;
    this.#wantedScale = undefined;
    this.stop();
  }

  /** Shows the whole board for a moment, and then glides to the first view. */
  flyIn(): void {
    this.#flight.start(FLY_IN.durationMs);
  }

  get isFlying(): boolean {
    return this.#flight.isRunning && this.#restingScale > this.fitScale;
  }

  /** Ends a fly-in at once. */
  land(): void {
    this.#flight.finish();
  }

  /** Pans on by itself, ever slower, from a `velocity` in pixels a millisecond. */
  coast({ x, y }: Point): void {
    const speed = Math.hypot(x, y);
    if (speed < SPEED.fling || prefersStillness()) return;
    this.#speed = Math.min(speed, SPEED.most);
    this.#heading = { x: x / speed, y: y / speed };
  }

  /** Ends a fly-in or coasting, as any other move does. Returns whether the board was seen to move. */
  stop(): boolean {
    const wasMoving = this.isFlying || this.#speed > SPEED.still;
    this.land();
    this.#speed = 0;
    return wasMoving;
  }

  /** Returns whether the camera is still on its way. */
  update(elapsedMs: number): boolean {
    this.#flight.advance(elapsedMs);
    if (!this.isFlying) this.land();
    if (this.#speed > 0 && elapsedMs > 0) this.#coastFor(elapsedMs);
    return this.isFlying || this.#speed > 0;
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

  shows({ x, y }: Point): boolean {
    const { left, top, right, bottom } = this.visible;
    return x > left && x < right && y > top && y < bottom;
  }

  lookAt(point: Point): void {
    this.stop();
    this.#wantedCenter = point;
  }

  /** Returns how far the view has moved, which is less at the edge of the board. */
  panBy(dxPx: number, dyPx: number): number {
    this.stop();
    const { center, scale } = this;
    this.#wantedCenter = { x: center.x - dxPx / scale, y: center.y - dyPx / scale };
    return distance(center, this.center) * scale;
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

  /** Along an edge, only the part of the speed that still moves the board is kept. */
  #coastFor(elapsedMs: number): void {
    const { center, scale } = this;
    const speed = this.#speed;
    const kept = Math.exp(-elapsedMs / FRICTION_MS);
    const wantedPx = speed * FRICTION_MS * (1 - kept);
    const movedPx = this.panBy(this.#heading.x * wantedPx, this.#heading.y * wantedPx);
    const speedLeft = (speed * kept * movedPx) / wantedPx;
    if (speedLeft < SPEED.least) return;
    const { x, y } = this.center;
    this.#speed = speedLeft;
    this.#heading = {
      x: ((center.x - x) * scale) / movedPx,
      y: ((center.y - y) * scale) / movedPx,
    };
  }

  get #restingScale(): number {
    const { fitScale } = this;
    const first = fitScale < this.#scales.least ? this.#scales.comfortable : fitScale;
    const wanted = this.#wantedScale ?? Math.max(first, this.#glimpseScale);
    return clamp(wanted, fitScale, this.mostScale);
  }

  get #glimpseScale(): number {
    if (!this.#scales.isSecret) return 0;
    const areaOf = ({ width, height }: Size) => width * height;
    const scale = Math.sqrt(areaOf(this.view) / (GLIMPSE.share * areaOf(this.framing)));
    return Math.min(scale, GLIMPSE.most);
  }

  override get center(): Point {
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
