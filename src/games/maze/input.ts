import { Gestures, type Gesture } from '../../canvas/gestures.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { Zoom } from '../../canvas/zoom.js';
import { distance } from '../../core/geometry.js';
import type { KeyInput } from '../../element/game-view.js';
import { lookUpKey } from '../../ui/keys.js';
import type { MazeContext } from './context.js';
import type { Show } from './definition.js';
import { go, toggle, walk, walkTo } from './intents.js';
import { headingOf, NO_CELL } from './rules/grids/grid.js';
import { cellAt, routeToward, sidesToward } from './rules/routes.js';

/** By heading. Diagonals go by their place around WASD and IJKL, whatever the keys type. */
const MOVE_KEYS = [
  ['arrowup', 'w', 'i', 'Numpad8'],
  ['KeyE', 'KeyO', 'pageup', 'Numpad9'],
  ['arrowright', 'd', 'l', 'Numpad6'],
  ['KeyC', 'Period', 'pagedown', 'Numpad3'],
  ['arrowdown', 's', 'k', 'Numpad2'],
  ['KeyZ', 'KeyM', 'end', 'Numpad1'],
  ['arrowleft', 'a', 'j', 'Numpad4'],
  ['KeyQ', 'KeyU', 'home', 'Numpad7'],
];

export const SHOW_KEYS: Record<keyof Show, string> = {
  hint: 'h',
  breadcrumbs: 'b',
  path: 'p',
  score: 'y',
};

const COMMANDS: Record<string, number | keyof Show | 'lead'> = { g: 'lead' };
MOVE_KEYS.forEach((keys, heading) => keys.forEach((key) => (COMMANDS[key] = heading)));
for (const [name, key] of Object.entries(SHOW_KEYS)) COMMANDS[key] = name as keyof Show;

const GRIP = { cells: 0.6, leastPx: 20 };
const LEAST_SWIPE_PX = 16;
const RUNNING_SWIPE_PX = 170;

/** A held key steps at once, and after a moment walks on at this pace. */
const HOLD_MS = { first: 240, eachStep: 120 };

const isDiagonal = (heading: number) => heading % 2 === 1;

/** Turns keys, taps, swipes and drags into intents. */
export class MazeInput implements KeyInput {
  /** The pad's Run switch, for players who cannot hold Shift or swipe far. */
  isRunning = false;
  /** The last move was tried with a key. */
  usesKeys = false;
  readonly zoom: Zoom;
  readonly #game: MazeContext['game'];
  readonly #camera: ZoomCamera;

  #isDraggingMarker = false;
  /** A held key that could mean two ways: a second arrow chooses between them. */
  #undecided: number | undefined;
  #held: { code: string; heading: number; runs: boolean; waitMs: number } | undefined;

  constructor({ game, board }: MazeContext, camera: ZoomCamera) {
    this.#game = game;
    this.#camera = camera;
    this.zoom = new Zoom(board, camera, () => this.#markerCenter);
    new Gestures(board, {
      overlay: this.zoom,
      press: (gesture) => this.#onPress(gesture),
      drag: (gesture) => this.#onDrag(gesture),
      release: (gesture) => this.#onRelease(gesture),
      pinch: this.zoom.pinch,
    });
  }

  press(event: KeyboardEvent): boolean {
    const command = lookUpKey(COMMANDS, event);
    if (command === undefined) return this.zoom.press(event);
    if (command === 'lead') return this.#game.dispatch({ type: 'ask-lead' });
    if (typeof command === 'string') {
      if (!event.repeat) toggle(this.#game, command);
      return true;
    }
    if (isDiagonal(command) && !this.#walk.layout.grid.hasDiagonals) return this.zoom.press(event);
    // The system repeats a key at a pace of its own, which is not the same on any two devices.
    if (event.repeat) return true;
    const heading = this.#withUndecided(command);
    this.usesKeys = true;
    this.#held = { code: event.code, heading, runs: event.shiftKey, waitMs: HOLD_MS.first };
    this.#undecided = this.go(heading, event.shiftKey) ? undefined : command;
    return true;
  }

  release(event?: KeyboardEvent): void {
    this.#undecided = undefined;
    if (!event || event.code === this.#held?.code) this.#held = undefined;
  }

  /** Walks on while a key is held, until a wall or a fork stops it. Returns whether it goes on. */
  process(elapsedMs: number): boolean {
    const held = this.#held;
    if (!held) return false;
    held.waitMs -= Math.min(elapsedMs, HOLD_MS.eachStep);
    if (held.waitMs > 0) return true;
    held.waitMs += HOLD_MS.eachStep;
    const { layout, player } = this.#walk;
    if (this.#game.takesMoves && sidesToward(layout, player, held.heading).length === 1)
      this.go(held.heading, held.runs);
    else this.#held = undefined;
    return this.#held !== undefined;
  }

  /** Returns false if the heading could mean two ways, and so was not taken. */
  go(heading: number, runs = false): boolean {
    return go(this.#game, heading, runs || this.isRunning);
  }

  get #walk() {
    return this.#game.session.state;
  }

  get #markerCenter() {
    return this.#walk.maze.center(this.#walk.player);
  }

  #withUndecided(heading: number): number {
    const first = this.#undecided ?? heading;
    const turn = (heading - first + 8) % 8;
    if (turn === 2) return (first + 1) % 8;
    return turn === 6 ? (first + 7) % 8 : heading;
  }

  #onPress({ start, isSecondary }: Gesture): void {
    const camera = this.#camera;
    this.usesKeys = false;
    const gripPx = Math.max(GRIP.leastPx, GRIP.cells * camera.scale);
    this.#isDraggingMarker =
      !isSecondary && distance(start, camera.toView(this.#markerCenter)) <= gripPx;
  }

  #onDrag(gesture: Gesture): void {
    const { layout, player } = this.#walk;
    const point = this.#camera.toBoard(gesture.at);
    if (this.#isDraggingMarker) walk(this.#game, routeToward(layout, player, point));
    else if (this.#isPanning(gesture)) this.zoom.pan(gesture);
  }

  #onRelease(gesture: Gesture): void {
    const { layout, player } = this.#walk;
    const { start, at, isTap, isSecondary } = gesture;
    if (isSecondary) return;
    if (isTap) {
      const cell = cellAt(layout, this.#camera.toBoard(at), player);
      if (cell === NO_CELL || cell === player || walkTo(this.#game, cell)) return;
      this.#game.dispatch({ type: 'refuse', reason: 'outOfSight' });
    } else if (
      !this.#isDraggingMarker &&
      !this.#isPanning(gesture) &&
      distance(start, at) >= LEAST_SWIPE_PX
    ) {
      const heading = headingOf(start, at, layout.grid.hasDiagonals ? 8 : 4);
      this.go(heading, distance(start, at) >= RUNNING_SWIPE_PX);
    }
  }

  #isPanning({ isTouch, isSecondary }: Gesture): boolean {
    return isSecondary || (!isTouch && this.#camera.isZoomed);
  }
}
