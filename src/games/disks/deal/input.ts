import type { Gesture, GestureHandlers } from '../../../canvas/gestures.js';
import { clamp } from '../../../core/checks.js';
import type { Point } from '../../../core/geometry.js';
import type { KeyInput } from '../../../element/game-view.js';
import { isActivation, lookUpKey } from '../../../ui/keys.js';
import type { Aim } from './aim.js';
import type { DiskCamera } from '../camera.js';
import type { ScreenContext } from '../context.js';
import { DIRECTIONS, type Direction } from '../directions.js';
import { findSpot, place, placeAtAim } from './intents.js';
import { isOnBoard } from '../rules/disks.js';

const COMMANDS: Record<string, Direction | number | 'find' | 'lead'> = {
  Digit1: 0,
  Digit2: 1,
  Digit3: 2,
  g: 'lead',
  ...DIRECTIONS,
  f: 'find',
};

/** In board units. A key steps at once, and glides once it has been held for a moment. */
const FAST = { step: 8, unitsASecond: 380 };
const FINE = { step: 1, unitsASecond: 30 };
const GLIDE_AFTER_MS = 150;

/** Turns the pointer and keys into an aim, and the aim into intents. */
export class DiskInput implements KeyInput {
  readonly gestures: GestureHandlers;
  readonly #game: ScreenContext['game'];
  readonly #select: (index: number) => boolean;
  readonly #camera: DiskCamera;
  readonly #aim: Aim;
  readonly #held = new Map<string, Direction>();
  #heldMs = 0;
  #pace = FAST;

  constructor({ game, camera }: ScreenContext, aim: Aim, select: (index: number) => boolean) {
    this.#select = select;
    this.#game = game;
    this.#camera = camera;
    this.#aim = aim;
    const follow = (gesture: Gesture) => aim.moveTo(this.#pointOf(gesture));
    this.gestures = {
      hover: (at) => aim.moveWithinBoard(camera.toBoard(at)),
      press: follow,
      drag: follow,
      release: (gesture) => this.#onRelease(gesture),
      activate: () => placeAtAim(game, aim),
      abandon: () => aim.moveWithinBoard(),
    };
  }

  press(event: KeyboardEvent): boolean {
    const game = this.#game;
    this.#pace = event.shiftKey ? FINE : FAST;
    this.#aim.isLifted = false;
    const command = isActivation(event) ? 'place' : lookUpKey(COMMANDS, event);
    if (typeof command === 'number') return this.#select(command);
    if (event.repeat || !command) return Boolean(command);

    if (command === 'place') placeAtAim(game, this.#aim);
    else if (command === 'find') findSpot(game, this.#aim);
    else if (command === 'lead') game.dispatch({ type: 'ask-lead' });
    else {
      if (this.#held.size === 0) this.#heldMs = 0;
      this.#held.set(event.code, command);
      this.#nudge(command, this.#pace.step);
      this.#aim.settle();
    }
    return true;
  }

  release(event?: KeyboardEvent): void {
    if (!event) return this.#held.clear();
    this.#pace = event.shiftKey ? FINE : FAST;
    if (this.#held.delete(event.code) && this.#heldMs > GLIDE_AFTER_MS) this.#aim.settle();
  }

  /** Glides while a key is held, and returns whether one is. */
  process(elapsedMs: number): boolean {
    if (this.#held.size === 0 || !this.#game.takesMoves) return false;
    this.#heldMs += elapsedMs;
    const glideMs = clamp(this.#heldMs - GLIDE_AFTER_MS, 0, elapsedMs);
    for (const direction of this.#held.values()) {
      this.#nudge(direction, (this.#pace.unitsASecond * glideMs) / 1000);
    }
    return true;
  }

  #pointOf(gesture: Gesture): Point {
    return this.#camera.pointHeldBy(gesture, this.#aim.disk.radius);
  }

  #onRelease(gesture: Gesture): void {
    const point = this.#pointOf(gesture);
    const isMeant = !gesture.isFocusing && !gesture.isSecondary;
    this.#aim.moveWithinBoard(point);
    if (!isMeant || !isOnBoard(point)) return;
    this.#aim.isLifted = place(this.#game, this.#aim) && gesture.isTouch;
  }

  #nudge([across, down]: Direction, units: number): void {
    this.#aim.nudge(...this.#camera.stepOnBoard(across * units, down * units));
  }
}
