import { Gestures, type Gesture } from '../../canvas/gestures.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { Zoom } from '../../canvas/zoom.js';
import { distance } from '../../core/geometry.js';
import type { Input } from '../../element/game.js';
import { lookUpKey } from '../../ui/keys.js';
import { SHOW_KEYS, type MazePlay, type Show } from './definition.js';
import { headingOf, NO_CELL } from './rules/grids/grid.js';
import { cellAt, routeInSight, routeToward, runFrom, sidesToward } from './rules/routes.js';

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

const COMMANDS: Record<string, number | keyof Show> = {};
MOVE_KEYS.forEach((keys, heading) => keys.forEach((key) => (COMMANDS[key] = heading)));
for (const [name, key] of Object.entries(SHOW_KEYS)) COMMANDS[key] = name as keyof Show;

const GRIP = { cells: 0.6, leastPx: 20 };
const LEAST_SWIPE_PX = 16;
const RUNNING_SWIPE_PX = 170;

const isDiagonal = (heading: number) => heading % 2 === 1;

/** Turns keys, taps, swipes and drags into steps. */
export class MazeInput implements Input {
  /** The pad's Run switch, for players who cannot hold Shift or swipe far. */
  isRunning = false;
  readonly zoom: Zoom;
  readonly #play: MazePlay;
  readonly #camera: ZoomCamera;
  readonly #toggle: (name: keyof Show) => void;
  #isDraggingMarker = false;
  /** A held key that could mean two ways: a second arrow chooses between them. */
  #undecided: number | undefined;

  constructor(play: MazePlay, camera: ZoomCamera, toggle: (name: keyof Show) => void) {
    this.#play = play;
    this.#camera = camera;
    this.#toggle = toggle;
    this.zoom = new Zoom(play.board, camera, () => this.#markerCenter);
    new Gestures(play.board, {
      press: (gesture) => this.#onPress(gesture),
      drag: (gesture) => this.#onDrag(gesture),
      release: (gesture) => this.#onRelease(gesture),
      pinch: this.zoom.pinch,
    });
  }

  press(event: KeyboardEvent): boolean {
    const command = lookUpKey(COMMANDS, event);
    if (command === undefined) return this.zoom.press(event);
    if (typeof command === 'string') {
      if (!event.repeat) this.#toggle(command);
      return true;
    }
    if (isDiagonal(command) && !this.#walk.layout.grid.hasDiagonals) return this.zoom.press(event);
    const isClear = this.go(this.#withUndecided(command), event.shiftKey);
    this.#undecided = isClear ? undefined : command;
    return true;
  }

  release(): void {
    this.#undecided = undefined;
  }

  /** Returns false if the heading could mean two ways, and so was not taken. */
  go(heading: number, runs = false): boolean {
    const { layout, player, maze } = this.#walk;
    const [side, ...others] = sidesToward(layout, player, heading);
    if (side === undefined) this.#refuse('blocked');
    else if (others.length > 0) this.#refuse('twoWays');
    else {
      const first = layout.grid.neighbor(player, side);
      this.#follow(runs || this.isRunning ? runFrom(layout, player, first, maze.finish) : [first]);
    }
    return others.length === 0;
  }

  /** Walks to a cell in sight, and returns whether the player moved. */
  goTo(cell: number): boolean {
    return this.#follow(routeInSight(this.#walk.layout, this.#walk.player, cell));
  }

  get #walk() {
    return this.#play.session.state;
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

  #follow(route: number[]): boolean {
    const play = this.#play;
    const { session } = play;
    const stepsBefore = session.state.steps;
    // A listener may start another game in the middle of a walk.
    route.every((cell) => play.session === session && play.act(cell));
    return session.state.steps > stepsBefore;
  }

  #refuse(why: 'blocked' | 'twoWays' | 'outOfSight'): void {
    const play = this.#play;
    if (!play.takesMoves) return;
    play.cue('refuse');
    play.sayPosition(play.text(why));
  }

  #onPress({ start, isSecondary }: Gesture): void {
    const camera = this.#camera;
    const gripPx = Math.max(GRIP.leastPx, GRIP.cells * camera.scale);
    this.#isDraggingMarker =
      !isSecondary && distance(start, camera.toView(this.#markerCenter)) <= gripPx;
  }

  #onDrag(gesture: Gesture): void {
    const { layout, player } = this.#walk;
    const point = this.#camera.toBoard(gesture.at);
    if (this.#isDraggingMarker) this.#follow(routeToward(layout, player, point));
    else if (this.#isPanning(gesture)) this.zoom.pan(gesture);
  }

  #onRelease(gesture: Gesture): void {
    const { layout, player } = this.#walk;
    const { start, at, isTap, isSecondary } = gesture;
    if (isSecondary) return;
    if (isTap) {
      const cell = cellAt(layout, this.#camera.toBoard(at), player);
      if (cell !== NO_CELL && cell !== player && !this.goTo(cell)) this.#refuse('outOfSight');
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
