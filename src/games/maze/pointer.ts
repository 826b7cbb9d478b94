import { Gestures, type Gesture } from '../../canvas/gestures.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import type { Zoom } from '../../canvas/zoom.js';
import { clamp } from '../../core/checks.js';
import { between, distance, type Point } from '../../core/geometry.js';
import type { MazeContext } from './context.js';
import { walk, walkTo } from './intents.js';
import { NO_CELL } from './rules/grids/grid.js';
import { cellAt, routeToward } from './rules/routes.js';

/** A press this near the marker takes hold of it. */
const GRIP = { cells: 0.6, leastPx: 20 };
/** The marker stays behind when the finger is further than this from the next cell. */
const LEASH = { cells: 1.3, leastPx: 32 };
/** The gap between a press and the marker's middle is added to the finger, and fades over this distance. */
const GRIP_FADE_PX = 60;
/** A fast finger is followed along its way in pieces of this many cells. */
const STRIDE = 0.5;
const LEAST_SWIPE_PX = 16;
const RUNNING_SWIPE_PX = 170;
/** In a zoomed maze, a touch that lasts longer is a look around. */
const LONGEST_SWIPE_MS = 400;
const REST_PX = 8;

interface Listener {
  onPress(): void;
  onSwipe(from: Point, to: Point, runs: boolean): void;
}

interface Grip {
  /** From the press to the marker's middle, in view pixels. */
  offset: Point;
  furthestPx: number;
  /** Where on the board the finger last led. */
  lead: Point;
  hasMoved: boolean;
}

/** Turns taps, swipes and drags into intents. */
export class MazePointer {
  /** A finger or a button is down on the board, which must then stand still under it. */
  isDown = false;
  /** It is panning the board. */
  isLookingAround = false;
  readonly #context: MazeContext;
  readonly #camera: ZoomCamera;
  readonly #zoom: Zoom;
  readonly #listener: Listener;
  #grip: Grip | undefined;
  /** Where a touch off the marker was when its time for a swipe ran out. */
  #swipeEnd: Point = { x: 0, y: 0 };

  constructor(context: MazeContext, camera: ZoomCamera, zoom: Zoom, listener: Listener) {
    this.#context = context;
    this.#camera = camera;
    this.#zoom = zoom;
    this.#listener = listener;
    new Gestures(context.board, {
      overlay: zoom,
      press: (gesture) => this.#onPress(gesture),
      drag: (gesture) => this.#onDrag(gesture),
      release: (gesture) => {
        this.#onRelease(gesture);
        this.#letGo();
      },
      abandon: () => this.#letGo(),
      pinch: zoom.pinch,
    });
  }

  #onPress({ start, isSecondary }: Gesture): void {
    const { maze, player } = this.#context.game.session.state;
    const lead = maze.center(player);
    const marker = this.#camera.toView(lead);
    const offset = { x: marker.x - start.x, y: marker.y - start.y };
    const isOnMarker = !isSecondary && distance(start, marker) <= this.#pixelsOf(GRIP);
    this.#grip = isOnMarker ? { offset, furthestPx: 0, lead, hasMoved: false } : undefined;
    this.#swipeEnd = start;
    this.isDown = true;
    this.#listener.onPress();
  }

  #onDrag(gesture: Gesture): void {
    if (this.#grip) this.#lead(this.#grip, gesture);
    else this.isLookingAround ||= this.#isPanning(gesture);
    if (this.isLookingAround) this.#zoom.pan(gesture);
  }

  #lead(grip: Grip, { start, at }: Gesture): void {
    const { game, board } = this.#context;
    grip.furthestPx = Math.max(grip.furthestPx, distance(start, at));
    const share = Math.max(0, 1 - grip.furthestPx / GRIP_FADE_PX);
    // Beyond the edge of the view, the player could not see where the marker went.
    const to = this.#camera.toBoard({
      x: clamp(at.x + share * grip.offset.x, 0, board.surface.width),
      y: clamp(at.y + share * grip.offset.y, 0, board.surface.height),
    });
    const leash = this.#pixelsOf(LEASH) / this.#camera.scale;
    const strides = Math.ceil(distance(grip.lead, to) / STRIDE);
    const { session } = game;
    for (let stride = 1; stride <= strides && game.session === session; stride++) {
      const { layout, player } = session.state;
      const point = between(grip.lead, to, stride / strides);
      if (walk(game, routeToward(layout, player, point, leash))) grip.hasMoved = true;
    }
    grip.lead = to;
  }

  #onRelease(gesture: Gesture): void {
    const { start, at, isTap, isSecondary } = gesture;
    const grip = this.#grip;
    const length = distance(start, at);
    if (isTap) {
      if (!isSecondary) this.#onTap(at);
    } else if (this.isLookingAround) this.#zoom.fling(gesture);
    // A swipe may happen to begin on the marker, and be too short to drag it.
    else if (!grip?.hasMoved && length >= LEAST_SWIPE_PX)
      this.#listener.onSwipe(start, at, !grip && length >= RUNNING_SWIPE_PX);
  }

  #onTap(at: Point): void {
    const { game } = this.#context;
    const { layout, player } = game.session.state;
    const cell = cellAt(layout, this.#camera.toBoard(at), player);
    if (cell === NO_CELL || cell === player || walkTo(game, cell)) return;
    game.dispatch({ type: 'refuse', reason: 'outOfSight' });
  }

  #letGo(): void {
    this.isDown = this.isLookingAround = false;
    this.#grip = undefined;
    this.#context.board.loop.wake();
  }

  /** A finger that swipes and then rests before it lifts is no pan: it has to move on. */
  #isPanning({ at, isTouch, elapsedMs, isSecondary }: Gesture): boolean {
    if (elapsedMs <= LONGEST_SWIPE_MS) this.#swipeEnd = at;
    const hasMovedOn = distance(at, this.#swipeEnd) > REST_PX;
    return isSecondary || ((!isTouch || hasMovedOn) && this.#camera.isZoomed);
  }

  #pixelsOf({ cells, leastPx }: typeof GRIP): number {
    return Math.max(leastPx, cells * this.#camera.scale);
  }
}
