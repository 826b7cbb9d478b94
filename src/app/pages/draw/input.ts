import type { Board } from '../../../canvas/board.js';
import { Gestures, type Gesture } from '../../../canvas/gestures.js';
import type { ZoomCamera } from '../../../canvas/zoom-camera.js';
import { Zoom } from '../../../canvas/zoom.js';
import { cellAt, cellsAlong, centerOf } from '../../../pictures/model/cells.js';
import { ARROWS, historyKey, lookUpKey } from '../../../ui/keys.js';
import type { Sketch, Tool } from './sketch.js';
import { TOOLS } from './sketch.js';

export const TOOL_KEYS: Record<Tool, string> = {
  pencil: 'p',
  eraser: 'e',
  fill: 'f',
  line: 'l',
  picker: 'i',
};
const CURSOR_MARGIN = 0.15;

/** Turns pointers and keys into strokes. */
export class SketchInput {
  /** A pointer needs no cursor, so it shows only after a key. */
  showsCursor = false;
  readonly zoom: Zoom;
  readonly #camera: ZoomCamera;
  readonly #sketchOf: () => Sketch;

  constructor(board: Board, camera: ZoomCamera, sketchOf: () => Sketch) {
    this.#camera = camera;
    this.#sketchOf = sketchOf;
    this.zoom = new Zoom(board, camera, () =>
      this.showsCursor ? centerOf(sketchOf().picture, sketchOf().cursor) : undefined,
    );
    // Nothing else is on this page, so even the first touch draws.
    board.surface.listen('pointerover', () => board.focus());
    new Gestures(board, {
      overlay: this.zoom,
      press: (gesture) => {
        this.showsCursor = false;
        if (gesture.isSecondary) return;
        sketchOf().endStroke();
        this.#follow(gesture);
      },
      drag: (gesture) => {
        if (gesture.isSecondary) this.zoom.pan(gesture);
        else this.#follow(gesture);
      },
      release: (gesture) =>
        gesture.isSecondary ? this.zoom.fling(gesture) : sketchOf().endStroke(),
      abandon: (hasJustBegun) =>
        hasJustBegun ? sketchOf().cancelStroke() : sketchOf().endStroke(),
      activate: () => this.useTool(),
      // No tap is the second half of a double tap.
      targetAt: () => Symbol(),
      pinch: this.zoom.pinch,
    });
  }

  /** Returns whether the editor uses the key. */
  press(event: KeyboardEvent): boolean {
    const sketch = this.#sketchOf();
    const history = historyKey(event);
    if (history) sketch[history]();
    if (history || event.ctrlKey || event.metaKey || event.altKey) return Boolean(history);

    const count = sketch.picture.palette.length;
    const step = (by: number) => () => sketch.select((sketch.color + by + count) % count);
    const commands: Record<string, () => void> = {
      ...Object.fromEntries(TOOLS.map((tool) => [TOOL_KEYS[tool], () => sketch.take(tool)])),
      ...Object.fromEntries(
        Object.entries(ARROWS).map(([key, way]) => [key, () => this.step(way, event.shiftKey)]),
      ),
      enter: () => this.useTool(),
      ' ': () => this.useTool(),
      escape: () => sketch.cancelStroke(),
      m: () => sketch.toggleMirror(),
      '[': step(-1),
      ']': step(1),
      pageup: step(-1),
      pagedown: step(1),
    };
    const command = lookUpKey(commands, event);
    command?.();
    return command !== undefined || this.zoom.press(event);
  }

  /** A line takes one press for its start and one for its end. */
  useTool(): void {
    const sketch = this.#sketchOf();
    this.showsCursor = true;
    if (sketch.isStroking) return sketch.endStroke();
    sketch.startStroke(sketch.cursor);
    if (sketch.tool !== 'line') sketch.endStroke();
  }

  step([across, down]: readonly [number, number], draws = false): void {
    const sketch = this.#sketchOf();
    const { x, y } = centerOf(sketch.picture, sketch.cursor);
    const cell = cellAt(sketch.picture, { x: x + across, y: y + down }) ?? sketch.cursor;
    this.showsCursor = true;
    this.#camera.reveal(centerOf(sketch.picture, cell), CURSOR_MARGIN);
    sketch.moveTo(cell);
    if (draws && sketch.tool !== 'line') this.useTool();
  }

  /** A pencil is lifted where it leaves the grid, and put down again where it comes back. */
  #follow({ start, previous, at }: Gesture): void {
    const sketch = this.#sketchOf();
    const { picture, tool, isStroking } = sketch;
    const from = this.#camera.toBoard(tool === 'line' && isStroking ? start : previous);
    const to = this.#camera.toBoard(at);
    // A fast pointer reports few points, and the edge of the grid may lie between two of them.
    const cells = cellsAlong(picture, from, to);
    if (cells.length > 0) {
      if (!isStroking) sketch.startStroke(cells[0]!);
      sketch.moveTo(cells.at(-1)!);
    }
    const isOutside = cellAt(picture, to) === undefined;
    if (isOutside && (tool === 'pencil' || tool === 'eraser')) sketch.endStroke();
  }
}
