import { between, distance, type Point } from '../core/geometry.js';
import type { Translate } from '../i18n/messages.js';
import { button } from '../ui/controls.js';
import type { Board } from './board.js';
import type { Gesture, Overlay } from './gestures.js';
import { Minimap } from './minimap.js';
import type { ZoomCamera } from './zoom-camera.js';

const ICON_ZOOM_IN = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5';
const ICON_ZOOM_OUT = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5';
const ICON_FIT = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

export const zoomMessages = { zoomIn: 'Zoom in', zoomOut: 'Zoom out', zoomFit: 'Show all' };

const STEP = 1.5;
const WHEEL_LINE_PX = 32;
const WHEEL_PX_TO_DOUBLE = 250;
const FACTOR_BY_KEY: Record<string, number> = { '+': STEP, '=': STEP, '-': 1 / STEP, '*': 0 };

/** Zooming and panning by pinch, wheel, keys and buttons, for the games whose boards can be large. */
export class Zoom implements Overlay {
  readonly map: Minimap;
  readonly #board: Board;
  readonly #camera: ZoomCamera;
  readonly #interest: () => Point | undefined;

  /** Keys and buttons zoom toward the `interest`, a point of the board, while it is in view. */
  constructor(board: Board, camera: ZoomCamera, interest: () => Point | undefined) {
    this.#board = board;
    this.#camera = camera;
    this.#interest = interest;
    this.map = new Minimap(board, camera, interest);
    board.surface.listen('wheel', (event) => this.#onWheel(event));
  }

  /** A factor of 0 shows the whole board. */
  by(factor: number, anchor = this.#anchor()): void {
    if (!(factor >= 0)) return;
    this.#camera.zoomBy(factor, anchor);
    this.#board.refresh();
  }

  pan({ previous, at }: Pick<Gesture, 'previous' | 'at'>): void {
    this.#camera.panBy(at.x - previous.x, at.y - previous.y);
    this.#board.loop.wake();
  }

  /** Lets the board coast on after a pan. */
  fling({ velocity }: Gesture): void {
    this.#camera.coast(velocity);
    this.#board.loop.wake();
  }

  /** A press on a moving board stops it. That press may pan, but is never a move in the game. */
  take(at: Point): boolean {
    const wasMoving = this.#camera.stop();
    this.#board.loop.wake();
    return this.map.take(at) || wasMoving;
  }

  drag(gesture: Gesture): void {
    if (this.map.isHeld) this.map.point(gesture.at);
    else this.pan(gesture);
  }

  release(gesture?: Gesture): void {
    if (gesture && this.map.isHeld) this.map.point(gesture.at);
    else if (gesture && !gesture.isTap) this.fling(gesture);
    this.map.release();
  }

  /** One of the `fingers` has moved. With exactly one other, that is a pinch. */
  readonly pinch = (from: Point, to: Point, fingers: Iterable<Point>): void => {
    const [other, third] = [...fingers].filter((finger) => finger !== to);
    if (!other || third || !this.#board.hasFocus) return;
    const previous = between(from, other, 0.5);
    this.by((distance(to, other) || 1) / (distance(from, other) || 1), previous);
    this.pan({ previous, at: between(to, other, 0.5) });
  };

  press({ key }: KeyboardEvent): boolean {
    const factor = FACTOR_BY_KEY[key];
    if (factor !== undefined) this.by(factor);
    return factor !== undefined;
  }

  renderButtons(text: Translate<typeof zoomMessages>) {
    const { scale, mostScale, isZoomed } = this.#camera;
    const zoomButton = (label: string, icon: string, factor: number, disabled: boolean) =>
      button({
        label,
        icon,
        look: 'bare',
        disabled,
        repeats: true,
        onClick: () => this.by(factor),
      });
    return [
      zoomButton(text('zoomOut'), ICON_ZOOM_OUT, 1 / STEP, !isZoomed),
      zoomButton(text('zoomIn'), ICON_ZOOM_IN, STEP, scale >= mostScale),
      zoomButton(text('zoomFit'), ICON_FIT, 0, !isZoomed),
    ];
  }

  #onWheel(event: WheelEvent): void {
    if (!this.#board.hasFocus) return;
    const deltaPx = event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : 1);
    this.by(2 ** (-deltaPx / WHEEL_PX_TO_DOUBLE), this.#board.surface.locate(event));
    // Over a board that cannot be enlarged, the wheel still scrolls the page.
    if (this.#camera.mostScale > this.#camera.fitScale) event.preventDefault();
  }

  #anchor(): Point | undefined {
    const interest = this.#interest();
    return interest && this.#camera.shows(interest) ? this.#camera.toView(interest) : undefined;
  }
}
