import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { clamp } from '../../core/checks.js';
import type { Box, Point, Size } from '../../core/geometry.js';

const ZONE_PX = 36;
/** A stroke that begins near an edge, or runs along it, has not come this far toward it. */
const APPROACH_PX = 24;
/** A stroke that only turns near an edge has left again by then. */
const WAIT_MS = 200;
const SPEED_UP_MS = 300;
const MOST_PX_A_MS = 0.24;
/** A slow frame must not make the board jump. */
const LONGEST_FRAME_MS = 50;

/** Scrolls the board while a finger that has come to an edge of the view stays there. */
export class EdgeScroll {
  at: Point;
  hasScrolled = false;
  readonly #camera: ZoomCamera;
  readonly #view: Size;
  /** Around all the places where the finger has been. */
  readonly #bounds: Box;
  #stayedMs = 0;

  constructor(camera: ZoomCamera, view: Size, start: Point) {
    this.#camera = camera;
    this.#view = view;
    this.at = start;
    this.#bounds = { left: start.x, top: start.y, right: start.x, bottom: start.y };
  }

  moveTo(at: Point): void {
    const bounds = this.#bounds;
    this.at = at;
    bounds.left = Math.min(bounds.left, at.x);
    bounds.top = Math.min(bounds.top, at.y);
    bounds.right = Math.max(bounds.right, at.x);
    bounds.bottom = Math.max(bounds.bottom, at.y);
  }

  /** Returns whether there is more to come. */
  advance(elapsedMs: number): boolean {
    const { left, top, right, bottom } = this.#bounds;
    const across = pull(this.at.x, this.#view.width, left, right);
    const down = pull(this.at.y, this.#view.height, top, bottom);
    const isNearEdge = across !== 0 || down !== 0;
    this.#stayedMs = isNearEdge ? this.#stayedMs + elapsedMs : 0;
    const pace = clamp((this.#stayedMs - WAIT_MS) / SPEED_UP_MS, 0, 1);
    const stepPx = pace * MOST_PX_A_MS * Math.min(elapsedMs, LONGEST_FRAME_MS);
    if (stepPx === 0) return isNearEdge;
    const hasMoved = this.#camera.panBy(across * stepPx, down * stepPx) > 0;
    this.hasScrolled ||= hasMoved;
    return hasMoved;
  }
}

/** From 1 at the start of an axis to -1 at its end, and 0 outside the zones. */
function pull(at: number, length: number, least: number, most: number): number {
  const depth = (gapPx: number, approachPx: number) =>
    approachPx < APPROACH_PX ? 0 : clamp(1 - gapPx / ZONE_PX, 0, 1);
  return depth(at, most - at) - depth(length - at, at - least);
}
