import { Gestures, HOLD_MS, type Gesture } from '../../canvas/gestures.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import type { Zoom } from '../../canvas/zoom.js';
import { between, distance, type Point } from '../../core/geometry.js';
import { cellAt, cellsAlong } from '../../pictures/model/cells.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import { EdgeScroll } from './edge-scroll.js';
import { fillOrRefuse, strokeOver } from './intents.js';
import { isWaiting } from './rules/cursor.js';

/**
 * A drag also paints if it heads into an empty cell of the selected color within this distance. The
 * distance is longer from a filled cell of that color, so that a stroke can go on where the last ended.
 */
const RUN_UP = { onPaintCells: 1.5, elsewherePx: 4 };

interface Commands {
  onPress(): void;
  fillAtCursor(): void;
  /** Returns whether the tap was on the pointer to cells out of view, which it then shows. */
  followPointer(at: Point): boolean;
}

interface Sweep {
  readonly session: unknown;
  readonly color: number;
  readonly scroll: EdgeScroll;
  /** In board units, as the board may scroll under the finger. */
  reached: Point;
  /** Later fills join the first one, as one step to undo. */
  hasFilled: boolean;
}

/** Decides whether a finger or a mouse means to paint or to pan, and does it. */
export class ColorTouch {
  /** Where in the view a held finger is ready to paint. */
  heldAt: Point | undefined;
  readonly #context: ColorContext;
  readonly #camera: ZoomCamera;
  readonly #zoom: Zoom;
  readonly #brush: Brush;
  readonly #commands: Commands;
  /** What the present drag does, once it has left its start. */
  #drag: Sweep | 'pan' | undefined;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    context: ColorContext,
    camera: ZoomCamera,
    zoom: Zoom,
    brush: Brush,
    commands: Commands,
  ) {
    this.#context = context;
    this.#camera = camera;
    this.#zoom = zoom;
    this.#brush = brush;
    this.#commands = commands;
    new Gestures(context.board, {
      overlay: zoom,
      press: (gesture) => this.#onPress(gesture),
      drag: (gesture) => this.#onDrag(gesture),
      release: (gesture) => this.#onRelease(gesture),
      abandon: (hasJustBegun) => this.#onAbandon(hasJustBegun),
      activate: () => commands.fillAtCursor(),
      targetAt: (at) => this.#cellAt(at),
      pinch: zoom.pinch,
    });
  }

  /** Scrolls under a stroke that is near an edge, and returns whether that goes on. */
  process(elapsedMs: number): boolean {
    const sweep = this.#sweep;
    if (!sweep || !this.#isAlive(sweep) || !sweep.scroll.advance(elapsedMs)) return false;
    this.#paintTo(sweep, sweep.scroll.at);
    return true;
  }

  get #sweep(): Sweep | undefined {
    return this.#drag === 'pan' ? undefined : this.#drag;
  }

  get #canPaint(): boolean {
    const { game } = this.#context;
    return game.takesMoves && !game.session.state.quiz;
  }

  #onPress({ start, isSecondary }: Gesture): void {
    this.#commands.onPress();
    if (isSecondary || !this.#canPaint) return;
    this.#holdTimer = setTimeout(() => this.#showHold(start), HOLD_MS);
  }

  #onDrag(gesture: Gesture): void {
    clearTimeout(this.#holdTimer);
    this.#drag ??= this.#meansToPaint(gesture) ? this.#startSweep(gesture.start) : 'pan';
    this.#showHold(gesture.isHeld && this.#sweep ? gesture.at : undefined);
    if (this.#drag === 'pan') return this.#zoom.pan(gesture);
    this.#drag.scroll.moveTo(gesture.at);
    this.#paintTo(this.#drag, gesture.at);
  }

  #onRelease(gesture: Gesture): void {
    const { at, isTap, isHeld, isSecondary } = gesture;
    const { game } = this.#context;
    if (this.#drag === 'pan') this.#zoom.fling(gesture);
    this.#end();
    if (!isTap || isSecondary || this.#commands.followPointer(at)) return;
    const cell = this.#cellAt(at);
    if (cell === undefined) return;
    const isArea = this.#brush.tool === 'area';
    // A thumb that has only rested on another color has made no mistake.
    if (isHeld) strokeOver(game, cell, { isArea, joined: false });
    else fillOrRefuse(game, cell, isArea);
  }

  #onAbandon(hasJustBegun: boolean): void {
    const { game } = this.#context;
    const sweep = this.#sweep;
    this.#end();
    if (!sweep?.hasFilled || sweep.session !== game.session) return;
    if (hasJustBegun && !sweep.scroll.hasScrolled) game.dispatch({ type: 'act', action: 'undo' });
  }

  #end(): void {
    clearTimeout(this.#holdTimer);
    this.#drag = undefined;
    this.#showHold(undefined);
  }

  #showHold(at: Point | undefined): void {
    this.heldAt = at;
    this.#context.board.loop.wake();
  }

  #meansToPaint({ start, at, isHeld, isSecondary }: Gesture): boolean {
    const { game } = this.#context;
    const camera = this.#camera;
    if (isSecondary || !this.#canPaint) return false;
    // A picture that is wholly in view has nowhere to pan.
    if (isHeld || !camera.isZoomed) return true;
    const painting = game.session.state;
    const { selected, picture } = this.#brush;
    const isOnPaint =
      painting.puzzle.mode === 'guided' && picture.cells[this.#cellAt(start) ?? -1] === selected;
    const runUpPx = isOnPaint ? RUN_UP.onPaintCells * camera.scale : RUN_UP.elsewherePx;
    const ahead = between(start, at, runUpPx / distance(start, at));
    return cellsAlong(picture, camera.toBoard(start), camera.toBoard(ahead)).some((cell) =>
      isWaiting(painting, cell, selected),
    );
  }

  #startSweep(start: Point): Sweep {
    const { game, board } = this.#context;
    return {
      session: game.session,
      color: this.#brush.selected,
      scroll: new EdgeScroll(this.#camera, board.surface, start),
      reached: this.#camera.toBoard(start),
      hasFilled: false,
    };
  }

  /** A stroke ends with its color, and with its game, which a listener may replace at any fill. */
  #isAlive({ session, color }: Sweep): boolean {
    const { game } = this.#context;
    const hasColor = game.session.puzzle.mode !== 'guided' || color === this.#brush.selected;
    return game.session === session && game.takesMoves && hasColor;
  }

  #paintTo(sweep: Sweep, at: Point): void {
    const { picture, tool } = this.#brush;
    const from = sweep.reached;
    sweep.reached = this.#camera.toBoard(at);
    for (const cell of cellsAlong(picture, from, sweep.reached)) {
      if (!this.#isAlive(sweep)) return;
      const how = { isArea: tool === 'area', joined: sweep.hasFilled };
      if (strokeOver(this.#context.game, cell, how)) sweep.hasFilled = true;
    }
  }

  #cellAt(at: Point): number | undefined {
    return cellAt(this.#brush.picture, this.#camera.toBoard(at));
  }
}
