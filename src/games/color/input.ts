import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { Zoom } from '../../canvas/zoom.js';
import { clamp } from '../../core/checks.js';
import type { Point } from '../../core/geometry.js';
import type { KeyInput } from '../../element/game-view.js';
import { cellAt, centerOf } from '../../pictures/model/cells.js';
import { ARROWS, isActivation, lookUpKey } from '../../ui/keys.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import { FINGER_CELL_PX, LEAST_LABELLED_PX } from './drawing.js';
import { choose, fillOrRefuse, stepColor, strokeOver } from './intents.js';
import { LabelTyping } from './label-typing.js';
import {
  colorToFill,
  isUsable,
  nearestCell,
  nextCellToFill,
  waitingCells,
} from './rules/cursor.js';
import { ColorTouch } from './touch.js';

type Direction = readonly [across: number, down: number];

const COMMANDS: Record<string, Direction | 'next' | 1 | -1> = {
  ...ARROWS,
  '.': 'next',
  Period: 'next',
  ']': 1,
  pagedown: 1,
  '[': -1,
  pageup: -1,
};

/** The share of the view that the cursor keeps between itself and the edge. */
const CURSOR_MARGIN = { step: 0.15, jump: 0.3 };

/** Turns keys and buttons into intents, and has a `ColorTouch` for pointers. */
export class ColorInput implements KeyInput {
  readonly zoom: Zoom;
  readonly touch: ColorTouch;
  readonly #game: ColorContext['game'];
  readonly #camera: ZoomCamera;
  readonly #brush: Brush;
  readonly #typing = new LabelTyping();

  constructor(
    context: ColorContext,
    camera: ZoomCamera,
    brush: Brush,
    isOnPointer: (at: Point) => boolean,
  ) {
    const { game, board } = context;
    this.#game = game;
    this.#camera = camera;
    this.#brush = brush;
    this.zoom = new Zoom(board, camera, () =>
      brush.showsCursor ? centerOf(brush.picture, brush.cursor) : undefined,
    );
    this.touch = new ColorTouch(context, camera, this.zoom, brush, {
      onPress: () => {
        brush.showsCursor = false;
        this.#typing.reset();
      },
      fillAtCursor: () => this.fillAtCursor(),
      followPointer: (at) => isOnPointer(at) && this.jump(true) !== undefined,
    });
  }

  process(elapsedMs: number): boolean {
    return this.touch.process(elapsedMs);
  }

  press(event: KeyboardEvent): boolean {
    const game = this.#game;
    if (this.#typeLabel(event) || this.zoom.press(event)) return true;
    const command = isActivation(event) ? 'fill' : lookUpKey(COMMANDS, event);
    if (!command || !game.takesMoves) return Boolean(command);

    this.#typing.reset();
    if (command === 'next') this.jump();
    else if (command === 'fill') this.fillAtCursor(event.shiftKey);
    else if (typeof command === 'number') stepColor(game, command);
    else this.step(command, event.shiftKey);
    return true;
  }

  select(color: number): void {
    this.#typing.reset();
    choose(this.#game, { selected: color });
  }

  fillAtCursor(isArea = false): void {
    const { cursor, tool } = this.#brush;
    this.#reveal(cursor, CURSOR_MARGIN.step);
    fillOrRefuse(this.#game, cursor, isArea || tool === 'area');
  }

  /** Puts the cursor on the next cell to fill, or the nearest, close enough for its label to be read. */
  jump(isNearest = false): number | undefined {
    const game = this.#game;
    if (!game.takesMoves || game.session.state.quiz) return undefined;
    const brush = this.#brush;
    const painting = game.session.state;
    this.#camera.land();
    const { scale } = this.#camera;
    if (scale < LEAST_LABELLED_PX) this.zoom.by(FINGER_CELL_PX / scale);
    const selected =
      painting.puzzle.mode === 'guided' ? colorToFill(painting, brush.selected) : brush.selected;
    // The first jump shows the cell that the cursor is on, if that still needs filling.
    const after = brush.showsCursor ? brush.cursor : brush.cursor - 1;
    const cursor = isNearest
      ? nearestCell(painting, waitingCells(painting, selected), this.#camera.center)!
      : nextCellToFill(painting, selected, after)!;
    this.#reveal(cursor, CURSOR_MARGIN.jump);
    choose(game, { selected, cursor });
    return cursor;
  }

  step([across, down]: Direction, paints = false): void {
    if (!this.#game.takesMoves) return;
    const { picture, cursor: from, tool } = this.#brush;
    const { x, y } = centerOf(picture, from);
    const cursor = cellAt(picture, {
      x: clamp(x + across, 0, picture.columns - 0.5),
      y: clamp(y + down, 0, picture.rows - 0.5),
    })!;
    this.#reveal(cursor, CURSOR_MARGIN.step);
    choose(this.#game, { cursor });
    if (paints) strokeOver(this.#game, cursor, { isArea: tool === 'area', joined: false });
  }

  /** After an undo or a redo, brings its cell into view, and ends any label that was being typed. */
  followHistory(): void {
    this.#typing.reset();
    const { picture, cursor } = this.#brush;
    const center = centerOf(picture, cursor);
    if (!this.#camera.shows(center)) this.#camera.reveal(center, CURSOR_MARGIN.jump);
  }

  #reveal(cell: number, margin: number): void {
    this.#brush.showsCursor = true;
    this.#camera.reveal(centerOf(this.#brush.picture, cell), margin);
  }

  #typeLabel(event: KeyboardEvent): boolean {
    if (!this.#game.takesMoves) return false;
    const labels = this.#brush.picture.palette.map(({ label }, color) =>
      isUsable(this.#game.session.state, color) ? label : '',
    );
    const isCommand = event.key in COMMANDS || /[-+=*]/.test(event.key);
    const selected = this.#typing.press(event, labels, isCommand);
    if (selected !== undefined) choose(this.#game, { selected });
    return selected !== undefined;
  }
}
