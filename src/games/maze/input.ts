import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { Zoom } from '../../canvas/zoom.js';
import type { Point } from '../../core/geometry.js';
import type { KeyInput } from '../../element/game-view.js';
import { preferencesOf } from '../../element/preferences.js';
import { lookUpKey } from '../../ui/keys.js';
import type { MazeContext } from './context.js';
import type { Show } from './definition.js';
import { go, goThrough, toggle } from './intents.js';
import { MazePointer } from './pointer.js';
import { angleOf, angleOfHeading } from './rules/grids/grid.js';
import { sideAlong, sidesToward } from './rules/routes.js';

/** By heading. Diagonals go by their place around WASD and IJKL, unless the key types another command. */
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

/** After a moment, a held key or arrow button walks on at this pace. A tap takes longer than a keystroke. */
const HOLD_MS = { key: 240, arrow: 360, eachStep: 120 };

interface Hold {
  /** The held key's `code`. It is absent for an arrow button. */
  code?: string;
  heading: number;
  runs: boolean;
  waitMs: number;
}

const isDiagonal = (heading: number) => heading % 2 === 1;

/** Turns keys, the pad's buttons and swipes into intents. */
export class MazeInput implements KeyInput {
  /** The last move was tried with a key. */
  usesKeys = false;
  /** The angle of the last step that was tried, which a bump shows. */
  aim = 0;
  readonly zoom: Zoom;
  readonly pointer: MazePointer;
  readonly #game: MazeContext['game'];
  readonly #board: MazeContext['board'];

  /** The pad's Run switch, for players who cannot hold Shift or swipe far. */
  #isRunOn = false;
  /** A held key that could mean two ways: a second arrow chooses between them. */
  #undecided: number | undefined;
  #held: Hold | undefined;
  /** The arrow button whose hold has walked, so that the click at its end is no further step. */
  #spentArrow: number | undefined;

  constructor(context: MazeContext, camera: ZoomCamera) {
    this.#game = context.game;
    this.#board = context.board;
    this.zoom = new Zoom(context.board, camera, () => this.#markerCenter);
    this.pointer = new MazePointer(context, camera, this.zoom, {
      onPress: () => (this.usesKeys = false),
      onSwipe: (from, to, runs) => this.#swipe(from, to, runs),
    });
  }

  /** The route of a picture is too long to walk step by step. */
  get alwaysRuns(): boolean {
    return this.#walk.maze.reveal !== undefined;
  }

  get isRunning(): boolean {
    return this.#isRunOn || this.alwaysRuns;
  }

  /** Turning Run on also shows the pad, so that the player can see that it is on. */
  toggleRun(): void {
    this.#isRunOn = !this.#isRunOn;
    const { showsPad } = preferencesOf(this.#game.session.view);
    if (showsPad) this.#board.refresh();
    else this.#game.dispatch({ type: 'set-view', changes: { showsPad: true } });
  }

  onViewChange(): void {
    this.#isRunOn &&= preferencesOf(this.#game.session.view).showsPad;
  }

  holdArrow(heading: number): void {
    this.#spentArrow = undefined;
    this.#hold({ heading, runs: this.isRunning, waitMs: HOLD_MS.arrow });
  }

  releaseArrow(): void {
    if (this.#held?.code === undefined) this.#held = undefined;
  }

  /** A finger that slides off its arrow makes no click, and the next one, by key, is a step. */
  forgetHold(): void {
    this.#spentArrow = undefined;
  }

  clickArrow(heading: number): void {
    if (heading !== this.#spentArrow) this.#go(heading, this.isRunning);
    this.#spentArrow = undefined;
  }

  press(event: KeyboardEvent): boolean {
    // A German keyboard has Z in the place of Y.
    const isSwapped = event.code === 'KeyY' && event.key.toLowerCase() === 'z';
    const command = isSwapped ? COMMANDS.KeyZ : lookUpKey(COMMANDS, event);
    if (command === undefined) return this.zoom.press(event);
    if (command === 'lead') return this.#askLead();
    if (typeof command === 'string') {
      if (!event.repeat) this.#toggle(command);
      return true;
    }
    if (isDiagonal(command) && !this.#walk.layout.grid.hasDiagonals) return this.zoom.press(event);
    // The system repeats a key at a pace of its own, which is not the same on any two devices.
    if (event.repeat) return true;
    const heading = this.#withUndecided(command);
    this.usesKeys = true;
    const runs = event.shiftKey ? !this.alwaysRuns : this.isRunning;
    this.#hold({ code: event.code, heading, runs, waitMs: HOLD_MS.key });
    this.#undecided = this.#go(heading, runs) ? undefined : command;
    return true;
  }

  release(event?: KeyboardEvent): void {
    this.#undecided = undefined;
    // Only a key's hold ends here: pressing an arrow button moves the focus, which calls this too.
    const code = this.#held?.code;
    if (code !== undefined && (!event || event.code === code)) this.#held = undefined;
  }

  /** Walks on while a key or an arrow is held, until a wall or a fork stops it. Returns whether it goes on. */
  process(elapsedMs: number): boolean {
    const held = this.#held;
    if (!held) return false;
    held.waitMs -= Math.min(elapsedMs, HOLD_MS.eachStep);
    if (held.waitMs > 0) return true;
    held.waitMs += HOLD_MS.eachStep;
    const { layout, player } = this.#walk;
    if (this.#game.takesMoves && sidesToward(layout, player, held.heading).length === 1) {
      if (held.code === undefined) this.#spentArrow = held.heading;
      this.#go(held.heading, held.runs);
    } else this.#held = undefined;
    return this.#held !== undefined;
  }

  /** Where every press runs, one that lasted a moment too long would choose at the next junction. */
  #hold(hold: Hold): void {
    this.#held = this.alwaysRuns ? undefined : hold;
  }

  #go(heading: number, runs: boolean): boolean {
    this.aim = angleOfHeading(heading);
    return go(this.#game, heading, runs);
  }

  #swipe(from: Point, to: Point, runs: boolean): void {
    const { layout, player } = this.#walk;
    this.aim = angleOf(from, to);
    goThrough(this.#game, sideAlong(layout, player, from, to), runs || this.isRunning);
  }

  #askLead(): true {
    const game = this.#game;
    game.dispatch(
      game.session.puzzle.fog ? { type: 'refuse', reason: 'leadAtEnd' } : { type: 'ask-lead' },
    );
    return true;
  }

  #toggle(name: keyof Show): void {
    const game = this.#game;
    if (name === 'score' && game.session.puzzle.fog)
      game.dispatch({ type: 'refuse', reason: 'scoreAtEnd' });
    else toggle(game, name);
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
}
