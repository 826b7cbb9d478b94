import type { Camera } from '../../canvas/camera.js';
import { Gestures, type Gesture } from '../../canvas/gestures.js';
import { clamp } from '../../core/checks.js';
import type { Point } from '../../core/geometry.js';
import type { Input } from '../../element/game.js';
import { ARROWS, isActivation, lookUpKey } from '../../ui/keys.js';
import type { DiskPlay } from './definition.js';
import { BOARD, isInBounds, type Circle } from './rules/disks.js';
import { nearestFreeSpot } from './rules/room.js';
import { nextRadius } from './rules/rules.js';

type Direction = readonly [across: number, down: number];

const COMMANDS: Record<string, Direction | 'find' | 'undo'> = {
  ...ARROWS,
  w: ARROWS.arrowup,
  a: ARROWS.arrowleft,
  s: ARROWS.arrowdown,
  d: ARROWS.arrowright,
  f: 'find',
  backspace: 'undo',
};

/** In board units. A key steps at once, and glides once it has been held for a moment. */
const FAST = { step: 8, unitsASecond: 380 };
const FINE = { step: 1, unitsASecond: 30 };
const GLIDE_AFTER_MS = 150;
const FINGER_CLEARANCE_PX = 32;
const MIDDLE = { x: BOARD.width / 2, y: BOARD.height / 2 };

/** Turns the pointer and keys into an aim, and the aim into disks. */
export class DiskInput implements Input {
  readonly #play: DiskPlay;
  readonly #camera: Camera;
  readonly #onRefusal: (disk: Circle) => void;
  readonly #held = new Map<string, Direction>();
  #heldMs = 0;
  #pace = FAST;
  #aim: Point = MIDDLE;

  constructor(play: DiskPlay, camera: Camera, onRefusal: (disk: Circle) => void) {
    this.#play = play;
    this.#camera = camera;
    this.#onRefusal = onRefusal;
    const follow = (gesture: Gesture) => this.#aimAt(this.#pointOf(gesture));
    new Gestures(play.board, {
      hover: (at) => this.#aimWithin(camera.toBoard(at)),
      press: follow,
      drag: follow,
      release: (gesture) => this.#onRelease(gesture),
      abandon: () => this.#aimWithin(this.#aim),
    });
  }

  /** The next disk, where it would land now. */
  get aim(): Circle {
    const { x, y } = this.#aim;
    return { x: Math.round(x), y: Math.round(y), radius: nextRadius(this.#play.session.state) };
  }

  reset(): void {
    this.#aim = MIDDLE;
    this.#held.clear();
  }

  /** Returns whether a disk was placed. */
  place({ x, y }: Point = this.aim): boolean {
    const play = this.#play;
    const { disks } = play.session.state;
    const count = disks.length;
    const disk = { ...this.aim, x: Math.round(x), y: Math.round(y) };
    const isTried = play.takesMoves && Number.isFinite(x + y);
    if (isTried && !play.act([disk.x, disk.y])) this.#onRefusal(disk);
    return disks.length > count;
  }

  findSpot(): Point | undefined {
    const play = this.#play;
    if (!play.takesMoves) return undefined;
    // Asking for help must not undo a timeout that no frame has noticed yet.
    if (play.act('timeout')) return undefined;
    const spot = nearestFreeSpot(play.session.state.disks, this.aim)!;
    play.act('assist');
    this.#aimAt(spot);
    this.#sayAim();
    return spot;
  }

  press(event: KeyboardEvent): boolean {
    this.#pace = event.shiftKey ? FINE : FAST;
    const command = isActivation(event) ? 'place' : lookUpKey(COMMANDS, event);
    if (event.repeat || !command) return Boolean(command);
    if (command === 'place') this.place();
    else if (command === 'find') this.findSpot();
    else if (command === 'undo') this.#play.act(event.shiftKey ? 'redo' : 'undo');
    else {
      if (this.#held.size === 0) this.#heldMs = 0;
      this.#held.set(event.code, command);
      this.#nudge(command, this.#pace.step);
      this.#sayAim();
    }
    return true;
  }

  release(event?: KeyboardEvent): void {
    if (!event) return this.#held.clear();
    this.#pace = event.shiftKey ? FINE : FAST;
    if (this.#held.delete(event.code) && this.#heldMs > GLIDE_AFTER_MS) this.#sayAim();
  }

  /** Glides while a key is held, and returns whether one is. */
  process(elapsedMs: number): boolean {
    if (this.#held.size === 0 || !this.#play.takesMoves) return false;
    this.#heldMs += elapsedMs;
    const glideMs = clamp(this.#heldMs - GLIDE_AFTER_MS, 0, elapsedMs);
    for (const direction of this.#held.values()) {
      this.#nudge(direction, (this.#pace.unitsASecond * glideMs) / 1000);
    }
    return true;
  }

  /** A dragging finger holds the outline above itself, where it can be seen. */
  #pointOf({ at, isTouch, isTap }: Gesture): Point {
    const camera = this.#camera;
    const { x, y } = camera.toBoard(at);
    const lift = isTouch && !isTap ? this.aim.radius + FINGER_CLEARANCE_PX / camera.scale : 0;
    return { x, y: y - lift };
  }

  #onRelease(gesture: Gesture): void {
    const point = this.#pointOf(gesture);
    const isMeant = !gesture.isFocusing && !gesture.isSecondary;
    this.#aimWithin(point);
    if (isMeant && isInBounds({ ...point, radius: 0 })) this.place();
  }

  #nudge([across, down]: Direction, units: number): void {
    this.#aimWithin({ x: this.#aim.x + across * units, y: this.#aim.y + down * units });
  }

  #aimWithin({ x, y }: Point): void {
    this.#aimAt({ x: clamp(x, 0, BOARD.width), y: clamp(y, 0, BOARD.height) });
  }

  #aimAt(point: Point): void {
    if (!this.#play.takesMoves) return;
    this.#aim = point;
    this.#play.board.refresh();
  }

  #sayAim(): void {
    if (this.#play.takesMoves) this.#play.sayPosition();
  }
}
