import type { Board } from '../../canvas/board.js';
import type { Minimap } from '../../canvas/minimap.js';
import { stroke, withAlpha, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import type { Box } from '../../core/geometry.js';
import { centerOf, forEachRun } from '../../pictures/cells.js';
import { Bitmap } from '../../pictures/grid/bitmap.js';
import { LabelPatterns } from '../../pictures/grid/label-patterns.js';
import { BLANK } from '../../pictures/picture.js';
import type { Brush } from './brush.js';
import { isDone, type Painting } from './rules/painting.js';
import { TimeLapse } from './time-lapse.js';

export const FINGER_CELL_PX = 28;
/** Smaller labels could not be read. */
export const LEAST_LABELLED_PX = 12;
const LEAST_FIRST_CELL_PX = { finger: 20, mouse: 14 };
const LARGEST_CELL_PX = 80;
const LEAST_GRID_PX = 6;
const MARGIN_PX = 6;
const SHED_MS = 700;
const USUAL_TEXT_PX = 16;

export class ColorDrawing {
  readonly #board: Board;
  readonly #camera: ZoomCamera;
  readonly #map: Minimap;
  readonly #painting: Painting;
  readonly #brush: Brush;
  readonly #bitmap: Bitmap;
  readonly #labels = new LabelPatterns();
  readonly #shedding = new Tween();
  #timeLapse: TimeLapse | undefined;
  #colors: Colors | undefined;

  constructor(board: Board, camera: ZoomCamera, map: Minimap, painting: Painting, brush: Brush) {
    const { picture } = painting.puzzle;
    this.#board = board;
    this.#camera = camera;
    this.#map = map;
    this.#painting = painting;
    this.#brush = brush;
    this.#bitmap = new Bitmap(picture);
    const textScale =
      parseFloat(getComputedStyle(board.surface.canvas).fontSize) / USUAL_TEXT_PX || 1;
    const pointer = matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse';
    camera.frame(
      { width: picture.columns, height: picture.rows, marginPx: MARGIN_PX },
      centerOf(picture, brush.cursor),
      {
        least: painting.remaining > 0 ? textScale * LEAST_FIRST_CELL_PX[pointer] : 0,
        comfortable: textScale * FINGER_CELL_PX,
        most: LARGEST_CELL_PX,
      },
    );
    camera.flyIn();
  }

  /** Steps back to show the whole picture, and lets the grid fade. */
  finish(): void {
    this.#camera.zoomBy(0);
    this.#shedding.start(SHED_MS);
  }

  replay(): void {
    this.#timeLapse = new TimeLapse(this.#painting);
    this.#camera.zoomBy(0);
    this.#board.refresh();
  }

  update(elapsedMs: number): boolean {
    if (!this.#timeLapse?.advance(elapsedMs)) this.#timeLapse = undefined;
    const isFlying = this.#camera.update(elapsedMs);
    return this.#shedding.advance(elapsedMs) || isFlying || this.#timeLapse !== undefined;
  }

  draw(context: Context, colors: Colors): void {
    const camera = this.#camera;
    const { surface } = this.#board;
    const { puzzle, filled, remaining } = this.#painting;
    const marked = puzzle.mode === 'guided' && remaining > 0 ? this.#brush.selected : undefined;
    const { isDark, accent } = colors;
    const shading = { isDark, accent, marked, isFree: puzzle.mode === 'free' };
    if (colors !== this.#colors) this.#bitmap.restore();
    this.#colors = colors;
    context.fillStyle = colors.board;
    context.fillRect(0, 0, surface.width, surface.height);

    const image = this.#bitmap.show(this.#timeLapse?.filled ?? filled, shading);
    const drawPicture = (scale: number) => {
      context.imageSmoothingEnabled = scale * surface.pixelRatio < 2;
      context.drawImage(image, 0, 0);
      // With no labels to keep readable, a second coat makes the picture to come plain.
      if (scale < LEAST_LABELLED_PX) context.drawImage(image, 0, 0);
      context.imageSmoothingEnabled = true;
    };
    context.save();
    camera.applyTo(context);
    drawPicture(camera.scale);
    if (remaining > 0 && camera.scale >= LEAST_LABELLED_PX)
      this.#drawLabels(context, colors, marked);
    context.restore();

    const gridAlpha = remaining > 0 ? 1 : 1 - this.#shedding.progress;
    if (gridAlpha > 0 && camera.scale >= LEAST_GRID_PX)
      withAlpha(context, gridAlpha, () => this.#drawGrid(context));
    if (remaining > 0 && this.#brush.showsCursor) this.#drawCursor(context, colors);
    this.#map.draw(context, colors, drawPicture);
  }

  /** The cells that are at least partly in view. */
  get #cellsInView(): Box {
    const { left, top, right, bottom } = this.#camera.visible;
    const { columns, rows } = this.#painting.puzzle.picture;
    return {
      left: Math.max(0, Math.floor(left)),
      top: Math.max(0, Math.floor(top)),
      right: Math.min(columns, Math.ceil(right)),
      bottom: Math.min(rows, Math.ceil(bottom)),
    };
  }

  #drawLabels(context: Context, colors: Colors, marked?: number): void {
    const { columns, palette, cells } = this.#brush.picture;
    const { left, top, right, bottom } = this.#cellsInView;
    const labelAt = (cell: number) => (isDone(this.#painting, cell) ? BLANK : cells[cell]!);
    // One path for each color, as setting a pattern and filling with it cost more than a rectangle.
    const paths: Path2D[] = [];
    for (let y = top; y < bottom; y++) {
      const start = y * columns;
      forEachRun(start + left, start + right, labelAt, (color, from, length) => {
        if (color !== BLANK) (paths[color] ??= new Path2D()).rect(from - start, y, length, 1);
      });
    }
    this.#labels.fit(this.#camera.scale * this.#board.surface.pixelRatio, colors);
    paths.forEach((path, color) => {
      const pattern = this.#labels.get(context, palette[color]!.label, color === marked);
      if (pattern) Object.assign(context, { fillStyle: pattern }).fill(path);
    });
    if (this.#labels.isRough) this.#board.loop.wake();
  }

  /** Lines lie on whole pixels of the screen, or they would be blurred and uneven. */
  #drawGrid(context: Context): void {
    const camera = this.#camera;
    const { surface } = this.#board;
    const { left, top, right, bottom } = this.#cellsInView;
    const { pixelRatio } = surface;
    const { scale } = camera;
    const corner = camera.toView({ x: left, y: top });
    const snap = (at: number) => Math.round(at * pixelRatio) / pixelRatio;
    const thickness = Math.max(1, Math.round(pixelRatio * 0.6)) / pixelRatio;
    context.fillStyle = '#80808038';
    for (let x = 0; x <= right - left; x++) {
      context.fillRect(snap(corner.x + x * scale), corner.y, thickness, (bottom - top) * scale);
    }
    for (let y = 0; y <= bottom - top; y++) {
      context.fillRect(corner.x, snap(corner.y + y * scale), (right - left) * scale, thickness);
    }
  }

  /** Two tones, so that it shows on any color. */
  #drawCursor(context: Context, colors: Colors): void {
    const camera = this.#camera;
    const { x, y } = camera.toView(centerOf(this.#brush.picture, this.#brush.cursor));
    const side = camera.scale + 3;
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, 3);
    stroke(context, colors.board, 6);
    stroke(context, colors.accent, 3);
  }
}
