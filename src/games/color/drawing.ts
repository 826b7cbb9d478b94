import type { Board } from '../../canvas/board.js';
import type { Minimap } from '../../canvas/minimap.js';
import { withAlpha, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { centerOf, runsOf } from '../../pictures/model/cells.js';
import { Bitmap } from '../../pictures/components/grid/bitmap.js';
import { cellsInView, drawCursor, drawGrid } from '../../pictures/components/grid/grid-lines.js';
import { LabelPatterns } from '../../pictures/components/grid/label-patterns.js';
import { labelAt } from '../../pictures/model/labels.js';
import { BLANK } from '../../pictures/model/picture.js';
import type { Brush } from './brush.js';
import { isDone, type Painting } from './rules/painting.js';
import { TimeLapse } from './time-lapse.js';

export const FINGER_CELL_PX = 28;
/** Smaller labels could not be read. */
export const LEAST_LABELLED_PX = 12;
const LEAST_FIRST_CELL_PX = { finger: 20, mouse: 14 };
const LARGEST_CELL_PX = 80;
/** A problem needs a cell this much larger than a number does. */
const PROBLEM_SCALE = 1.7;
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
    const fontScale =
      parseFloat(getComputedStyle(board.surface.canvas).fontSize) / USUAL_TEXT_PX || 1;
    const textScale = fontScale * (brush.picture.problems ? PROBLEM_SCALE : 1);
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
    // Marks or shading would give the answers to sums away.
    const hasProblems = this.#brush.picture.problems !== undefined;
    const isGuided = puzzle.mode === 'guided' && remaining > 0 && !hasProblems;
    const marked = isGuided ? this.#brush.selected : undefined;
    const { isDark, accent } = colors;
    const isMystery = hasProblems || this.#brush.isMystery;
    const shading = { isDark, accent, marked, isMystery, isFree: puzzle.mode === 'free' };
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
    if (gridAlpha > 0)
      withAlpha(context, gridAlpha, () => drawGrid(context, camera, surface.pixelRatio));
    if (remaining > 0 && this.#brush.showsCursor)
      drawCursor(context, camera, colors, centerOf(puzzle.picture, this.#brush.cursor));
    this.#map.draw(context, colors, drawPicture);
  }

  #drawLabels(context: Context, colors: Colors, marked?: number): void {
    const { picture } = this.#brush;
    const { left, top, right, bottom } = cellsInView(this.#camera);
    const shownAt = (cell: number) => (isDone(this.#painting, cell) ? '' : labelAt(picture, cell));
    // One path for each label, as setting a pattern and filling with it cost more than a rectangle.
    const paths = new Map<string, Path2D>();
    for (let y = top; y < bottom; y++) {
      const start = y * picture.columns;
      for (const [label, from, length] of runsOf(start + left, start + right, shownAt)) {
        if (label && !paths.has(label)) paths.set(label, new Path2D());
        paths.get(label)?.rect(from - start, y, length, 1);
      }
    }
    this.#labels.fit(this.#camera.scale * this.#board.surface.pixelRatio, colors);
    const markedLabel = picture.palette[marked ?? BLANK]?.label;
    for (const [label, path] of paths) {
      const pattern = this.#labels.get(context, label, label === markedLabel);
      if (pattern) Object.assign(context, { fillStyle: pattern }).fill(path);
    }
    if (this.#labels.isRough) this.#board.loop.wake();
  }
}
