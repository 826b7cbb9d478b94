import type { ReactiveController } from 'lit';
import { distance, type Point } from '../core/geometry.js';
import { repeatedTap } from '../ui/repeat-taps.js';
import { isScreenReaderPress } from './activation.js';
import type { Board } from './board.js';

/** One finger, pen or mouse button, from press to release. Points are in view pixels. */
export interface Gesture {
  readonly start: Point;
  previous: Point;
  at: Point;
  /** It has never strayed far from its start. */
  isTap: boolean;
  /** It rested at its start for `HOLD_MS` before it moved or was lifted. */
  isHeld: boolean;
  /** Since the press. */
  elapsedMs: number;
  /** In pixels a millisecond. It is known once the pointer has been lifted. */
  velocity: Point;
  readonly isTouch: boolean;
  /** The tap that gave the game the keyboard. */
  readonly isFocusing: boolean;
  /** Made with the middle or right mouse button. */
  readonly isSecondary: boolean;
}

/** Something that lies over the board, and has the first claim to a press. */
export interface Overlay {
  /** Returns whether the press is the overlay's. */
  take(at: Point): boolean;
  drag(gesture: Gesture): void;
  /** There is no gesture if it was abandoned. */
  release(gesture?: Gesture): void;
}

export interface GestureHandlers {
  overlay?: Overlay;
  hover?(at: Point): void;
  press(gesture: Gesture): void;
  drag(gesture: Gesture): void;
  release(gesture: Gesture): void;
  /** A screen reader has activated the board, which means the cursor and no point. */
  activate?(): void;
  /** What is at a point, where targets are so small that a quick tap nearby may mean the next one. */
  targetAt?: (at: Point) => unknown;
  /**
   * Ends a press that gets no `release`: the browser or a second finger has taken it over, or it was
   * a repeated tap. One that `hasJustBegun` may be no more than the first finger of a pinch.
   */
  abandon?(hasJustBegun: boolean): void;
  /** A finger has moved since a second one came down. `fingers` has all that are still down. */
  pinch?(from: Point, to: Point, fingers: Iterable<Point>): void;
}

const TAP_SLOP_PX = { touch: 10, mouse: 4 };
/** The first finger of a pinch may travel this far before the second one lands. */
const PINCH_LEAD_PX = 36;
export const HOLD_MS = 350;
/** The speed at a release is that of the last moments before it. */
const VELOCITY_MS = 90;

/** Turns pointer events on the canvas into gestures. Until the game has focus, a swipe is the page's. */
export class Gestures implements ReactiveController {
  readonly #board: Board;
  readonly #handlers: GestureHandlers;
  readonly #pointers = new Map<number, Point>();
  #gesture: Gesture | undefined;
  #pressedAtMs = 0;
  #travelledPx = 0;
  /** Where the gesture has been within the last `VELOCITY_MS`, oldest first. */
  #trail: (Point & { atMs: number })[] = [];
  /** The overlay that has taken the present gesture. */
  #overlay: Overlay | undefined;
  /** Where in the viewport a pointer last moved over the canvas. */
  #hoveredAt: Point | undefined;
  /** The coming click ends a press that has been a gesture. */
  #hasPressed = false;

  constructor(board: Board, handlers: GestureHandlers) {
    this.#board = board;
    this.#handlers = handlers;
    const { surface } = board;
    surface.listen('pointerdown', (event) => this.#onDown(event));
    surface.listen('pointermove', (event) => this.#onMove(event));
    surface.listen('pointerup', (event) => this.#onUp(event));
    surface.listen('click', (event) => this.#onClick(event));
    surface.listen('pointercancel', ({ pointerId }) => {
      if (this.#pointers.delete(pointerId)) this.#abandon();
    });
    // Chromium would take a quick stroke for a fling, and swallow the next tap to stop it.
    surface.listen('touchmove', (event) => {
      if (board.hasFocus && event.cancelable) event.preventDefault();
    });
    // Some systems open a menu for a finger that is held.
    surface.listen('contextmenu', (event) => {
      if (this.#gesture?.isTouch) event.preventDefault();
    });
    board.host.addController(this);
  }

  hostDisconnected(): void {
    this.#pointers.clear();
    this.#abandon();
  }

  /** Takes a press beside the canvas, as on a tray, for the start of a gesture. */
  adopt(event: PointerEvent): Gesture | undefined {
    this.#onDown(event);
    return this.#gesture;
  }

  /** Some screen readers send a click alone, and others a press before it. */
  #onClick({ detail }: MouseEvent): void {
    if (this.#hasPressed && detail > 0) return;
    this.#board.focus();
    this.#handlers.activate?.();
  }

  #onDown(event: PointerEvent): void {
    this.#hasPressed = !isScreenReaderPress(event, this.#hoveredAt);
    if (!this.#hasPressed) return;
    const at = this.#board.surface.locate(event);
    // A first finger proves that no other is down, even if its release was never reported.
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, at);
    this.#abandon();
    if (this.#pointers.size > 1) return;
    const isTouch = event.pointerType !== 'mouse';
    const isFocusing = isTouch && !this.#board.hasFocus;
    const isSecondary = event.button !== 0;
    const atRest = { previous: at, at, isTap: true, isHeld: false, velocity: { x: 0, y: 0 } };
    this.#gesture = { start: at, elapsedMs: 0, ...atRest, isTouch, isFocusing, isSecondary };
    this.#pressedAtMs = event.timeStamp;
    this.#travelledPx = 0;
    this.#trail = [{ ...at, atMs: event.timeStamp }];
    const { overlay } = this.#handlers;
    this.#overlay = !isSecondary && overlay?.take(at) ? overlay : undefined;
    if (isFocusing) return;
    this.#board.focus();
    // A synthetic event has no pointer to capture.
    if (event.isTrusted) this.#board.surface.canvas.setPointerCapture(event.pointerId);
    if (!this.#overlay) this.#handlers.press(this.#gesture);
  }

  #onMove(event: PointerEvent): void {
    const at = this.#board.surface.locate(event);
    this.#hoveredAt = { x: event.clientX, y: event.clientY };
    const from = this.#pointers.get(event.pointerId);
    const isMouse = event.pointerType === 'mouse';
    // A context menu swallows the release of the button that opened it.
    if (this.#gesture?.isSecondary && !event.buttons) this.#abandon();
    if (!from || (isMouse && !this.#gesture)) return this.#handlers.hover?.(at);
    this.#pointers.set(event.pointerId, at);
    if (!this.#gesture) return this.#handlers.pinch?.(from, at, this.#pointers.values());
    // A busy page merges moves, and a drag through a maze needs every bend.
    const earlier = event.getCoalescedEvents?.().slice(0, -1) ?? [];
    for (const each of earlier) this.#dragTo(this.#board.surface.locate(each), each.timeStamp);
    this.#dragTo(at, event.timeStamp);
  }

  #onUp(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    this.#dragTo(this.#board.surface.locate(event), event.timeStamp);
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (!gesture || (gesture.isFocusing && !gesture.isTap)) return this.#releaseOverlay();
    gesture.velocity = this.#velocity;
    if (this.#overlay) {
      this.#board.focus();
      return this.#releaseOverlay(gesture);
    }
    if (gesture.isTap && this.#isRepeat(gesture)) {
      if (!gesture.isFocusing) this.#handlers.abandon?.(true);
      return this.#board.focus();
    }
    if (gesture.isFocusing) {
      this.#board.focus();
      this.#handlers.press(gesture);
    }
    this.#handlers.release(gesture);
  }

  #isRepeat({ at }: Gesture): boolean {
    const first = repeatedTap();
    if (!first) return false;
    const { surface } = this.#board;
    const { targetAt } = this.#handlers;
    if (!targetAt || first.target !== surface.canvas) return true;
    return targetAt(at) === targetAt(surface.locate({ clientX: first.at.x, clientY: first.at.y }));
  }

  get #velocity(): Point {
    const [first, last] = [this.#trail[0]!, this.#trail.at(-1)!];
    const ms = last.atMs - first.atMs || Infinity;
    return { x: (last.x - first.x) / ms, y: (last.y - first.y) / ms };
  }

  /** Goes by the times of the events, which stay true when a busy page handles them late. */
  #dragTo(at: Point, atMs: number): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#trail = [
      ...this.#trail.filter((each) => atMs - each.atMs < VELOCITY_MS),
      { ...at, atMs },
    ];
    gesture.elapsedMs = atMs - this.#pressedAtMs;
    if (gesture.isTap) gesture.isHeld = gesture.elapsedMs >= HOLD_MS;
    if (distance(gesture.at, at) === 0) return;
    const slopPx = gesture.isTouch ? TAP_SLOP_PX.touch : TAP_SLOP_PX.mouse;
    gesture.isTap &&= distance(gesture.start, at) <= slopPx;
    if (gesture.isTap) return;
    this.#travelledPx += distance(gesture.at, at);
    gesture.previous = gesture.at;
    gesture.at = at;
    if (gesture.isFocusing) return;
    (this.#overlay ?? this.#handlers).drag(gesture);
  }

  #abandon(): void {
    if (this.#gesture) this.#handlers.abandon?.(this.#travelledPx <= PINCH_LEAD_PX);
    this.#gesture = undefined;
    this.#releaseOverlay();
  }

  #releaseOverlay(gesture?: Gesture): void {
    this.#overlay?.release(gesture);
    this.#overlay = undefined;
  }
}
