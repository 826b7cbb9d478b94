import { Gestures, type Gesture } from '../../canvas/gestures.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { Zoom } from '../../canvas/zoom.js';
import type { Input } from '../../element/game.js';
import { cellAt, cellsAlong, centerOf } from '../../pictures/cells.js';
import { ARROWS, isActivation, lookUpKey } from '../../ui/keys.js';
import type { Brush } from './brush.js';
import { FINGER_CELL_PX, LEAST_LABELLED_PX } from './drawing.js';
import type { ColorPlay } from './play.js';
import { describeColor } from './speech.js';

type Command = readonly [across: number, down: number] | 'next' | 'undo' | 1 | -1;

const COMMANDS: Record<string, Command> = {
  ...ARROWS,
  '.': 'next',
  Period: 'next',
  backspace: 'undo',
  ']': 1,
  pagedown: 1,
  '[': -1,
  pageup: -1,
};

/** Keys typed closer together than this spell one label, such as 12. */
const TYPING_GAP_MS = 800;

/** Turns keys, taps and drags into fills. */
export class ColorInput implements Input {
  readonly zoom: Zoom;
  readonly #play: ColorPlay;
  readonly #camera: ZoomCamera;
  readonly #brush: Brush;
  /** The present drag has filled a cell, which the next ones join as one step to undo. */
  #hasStroked = false;
  /** The label so far. Any other input ends it. */
  #typed = '';
  #typedAtMs = 0;

  constructor(play: ColorPlay, camera: ZoomCamera, brush: Brush) {
    this.#play = play;
    this.#camera = camera;
    this.#brush = brush;
    this.zoom = new Zoom(play.board, camera, () =>
      brush.showsCursor ? centerOf(brush.picture, brush.cursor) : undefined,
    );
    new Gestures(play.board, {
      press: () => {
        this.#hasStroked = brush.showsCursor = false;
        this.#typed = '';
      },
      drag: (gesture) => this.#onDrag(gesture),
      release: (gesture) => this.#onRelease(gesture),
      pinch: this.zoom.pinch,
    });
  }

  press(event: KeyboardEvent): boolean {
    const play = this.#play;
    const brush = this.#brush;
    if (this.#typeLabel(event) || this.zoom.press(event)) return true;
    const command = isActivation(event) ? 'fill' : lookUpKey(COMMANDS, event);
    if (!command || !play.takesMoves) return Boolean(command);
    this.#typed = '';
    if (command === 'undo') play.act(event.shiftKey ? 'redo' : 'undo');
    else if (command === 'next') this.jump();
    else if (typeof command === 'number') this.stepColor(command);
    else if (command === 'fill') {
      brush.step([0, 0]);
      if (!brush.fill(brush.cursor, { isArea: event.shiftKey || brush.tool === 'area' }))
        this.#play.sayPosition();
    } else {
      brush.step(command);
      if (!event.shiftKey || !brush.stroke(brush.cursor, false)) this.#play.sayPosition();
    }
    return true;
  }

  choose(color: number): void {
    this.#typed = '';
    this.#brush.select(color);
    this.#play.announce(describeColor(this.#play, this.#brush));
  }

  stepColor(step: number): void {
    const { length } = this.#brush.picture.palette;
    this.choose((this.#brush.selected + step + length) % length);
  }

  /** Shows the next cell to fill, close enough for its label to be read. */
  jump(): number | undefined {
    const { scale } = this.#camera;
    if (this.#play.takesMoves && scale < LEAST_LABELLED_PX) this.zoom.by(FINGER_CELL_PX / scale);
    const cell = this.#brush.jump();
    this.#play.sayPosition();
    return cell;
  }

  #typeLabel({ key, code, timeStamp }: KeyboardEvent): boolean {
    if ([...key].length > 1 || !this.#play.takesMoves) return false;
    const labels = this.#brush.picture.palette.map(({ label }) => label);
    const before = timeStamp - this.#typedAtMs < TYPING_GAP_MS ? this.#typed : '';
    // Some layouts type digits only with Shift, and some have no Latin letters.
    const isTaken = key in COMMANDS || /[-+=*]/.test(key);
    const inPlace = isTaken ? undefined : /^(?:Digit|Key)(\w)$/.exec(code)?.[1];
    const signs = inPlace && !/[a-z\d]/i.test(key) ? [key, inPlace] : [key];
    for (const text of signs.flatMap((sign) => [before + sign, sign])) {
      const color = findLabel(labels, text);
      if (color < 0) continue;
      this.choose(color);
      this.#typed = text;
      this.#typedAtMs = timeStamp;
      return true;
    }
    return false;
  }

  #onDrag(gesture: Gesture): void {
    const play = this.#play;
    const { session } = play;
    if (gesture.isSecondary || this.#brush.tool === 'move' || !play.takesMoves)
      return this.zoom.pan(gesture);
    const [from, to] = [this.#camera.toBoard(gesture.previous), this.#camera.toBoard(gesture.at)];
    for (const cell of cellsAlong(session.puzzle.picture, from, to)) {
      // A listener may start another game in the middle of a stroke.
      if (play.session === session && this.#brush.stroke(cell, this.#hasStroked))
        this.#hasStroked = true;
    }
  }

  #onRelease({ at, isTap, isSecondary }: Gesture): void {
    const { tool, picture } = this.#brush;
    const cell = cellAt(picture, this.#camera.toBoard(at));
    if (isTap && !isSecondary && tool !== 'move' && cell !== undefined) {
      this.#brush.fill(cell, { isArea: tool === 'area' });
    }
  }
}

/** The label that is `text` exactly, or else in another case, or else one that starts with it. */
function findLabel(labels: string[], text: string): number {
  const lower = text.toLowerCase();
  const matches = [
    labels.indexOf(text),
    labels.findIndex((label) => label.toLowerCase() === lower),
    labels.findIndex((label) => label.toLowerCase().startsWith(lower)),
  ];
  return matches.find((index) => index >= 0) ?? -1;
}
