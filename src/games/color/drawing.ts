import type { Board } from '../../canvas/board.js';
import type { Minimap } from '../../canvas/minimap.js';
import { withAlpha, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import type { Point } from '../../core/geometry.js';
import { LazyModule } from '../../core/loading.js';
import type { Change } from '../../element/change.js';
import { centerOf, runsOf } from '../../pictures/model/cells.js';
import { Bitmap } from '../../pictures/components/grid/bitmap.js';
import {
  cellsInView,
  drawCursor,
  drawGrid,
  SHEET_IN_THE_DARK,
} from '../../pictures/components/grid/grid-lines.js';
import { LabelPatterns, type Label } from '../../pictures/components/grid/label-patterns.js';
import { luminanceOf } from '../../pictures/model/colors.js';
import { BLANK, UNPAINTED } from '../../pictures/model/picture.js';
import type { Brush } from './brush.js';
import type * as Effects from './effects.js';
import { isDone, type Painting } from './rules/painting.js';
import type { ColorMove } from './rules/rules.js';

export const FINGER_CELL_PX = 28;
/** Smaller labels could not be read. */
export const LEAST_LABELLED_PX = 12;
/** With no labels to keep readable, more coats of the faint picture make it plain. */
const OVERVIEW_COATS = { light: 2, dark: 3 };
const LEAST_FIRST_CELL_PX = { finger: 20, mouse: 14 };
const LARGEST_CELL_PX = 80;
const MARGIN_PX = 14;
const SHED_MS = 700;
const USUAL_TEXT_PX = 16;
const HOLD_RING_PX = 38;
/** In cells. */
const DOT_RADIUS = 0.22;
/** A color this dark cannot be told from the dark theme's board. */
const BLACK_LUMINANCE = 0.04;

export const effects = new LazyModule(() => import('./effects.js'));

export class ColorDrawing {
  readonly #board: Board;
  readonly #camera: ZoomCamera;
  readonly #map: Minimap;
  readonly #finger: { readonly heldAt: Point | undefined };
  readonly #painting: Painting;
  readonly #brush: Brush;
  readonly #bitmap: Bitmap;
  readonly #labels = new LabelPatterns();
  readonly #shedding = new Tween();
  /** What the map of a mystery shows. */
  #coloredOnly: Bitmap | undefined;
  #landings: Effects.Landings | undefined;
  #timeLapse: Effects.TimeLapse | undefined;
  #beacons: Effects.Beacons | undefined;
  #colors: Colors | undefined;

  constructor(
    board: Board,
    camera: ZoomCamera,
    map: Minimap,
    painting: Painting,
    brush: Brush,
    finger: { readonly heldAt: Point | undefined },
  ) {
    const { picture } = painting.puzzle;
    this.#board = board;
    this.#camera = camera;
    this.#map = map;
    this.#finger = finger;
    this.#painting = painting;
    this.#brush = brush;
    this.#bitmap = new Bitmap(picture);
    const textScale =
      parseFloat(getComputedStyle(board.surface.canvas).fontSize) / USUAL_TEXT_PX || 1;
    const pointer = matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse';
    const isByHand = painting.remaining > 0 && !painting.quiz;
    camera.frame(
      { width: picture.columns, height: picture.rows, marginPx: MARGIN_PX },
      centerOf(picture, brush.cursor),
      {
        least: isByHand ? textScale * LEAST_FIRST_CELL_PX[pointer] : 0,
        comfortable: textScale * FINGER_CELL_PX,
        most: LARGEST_CELL_PX,
        isSecret: isByHand && brush.isMystery,
      },
    );
    // The whole of a mystery would show its outline.
    if (!brush.isMystery) camera.flyIn();
  }

  land({ action, isMistake }: Extract<Change<ColorMove>, { type: 'move' }>): void {
    const { puzzle, strokes, quiz } = this.#painting;
    this.#beacons?.forget();
    if (typeof action === 'string') return this.#landings?.clear();
    if (!effects.value || isMistake) return;
    const stroke = strokes.at(-1)!;
    this.#landings ??= new effects.value.Landings(this.#camera, puzzle.picture);
    this.#landings.add(stroke, quiz ? stroke.cells[0]! : action[0]);
  }

  /** Steps back to show the whole picture, and lets the grid fade. */
  finish(): void {
    this.#camera.zoomBy(0);
    this.#shedding.start(SHED_MS);
  }

  replay(TimeLapse: typeof Effects.TimeLapse): void {
    this.#timeLapse = new TimeLapse(this.#painting);
    this.#camera.zoomBy(0);
    this.#board.refresh();
  }

  isOnPointer(at: Point): boolean {
    return Boolean(this.#beacons?.isOnPointer(at));
  }

  update(elapsedMs: number): boolean {
    if (!this.#timeLapse?.advance(elapsedMs)) this.#timeLapse = undefined;
    const moving = [
      this.#camera.update(elapsedMs),
      this.#landings?.update(elapsedMs),
      this.#shedding.advance(elapsedMs),
    ];
    return moving.includes(true) || this.#timeLapse !== undefined;
  }

  draw(context: Context, colors: Colors): void {
    const camera = this.#camera;
    const { surface } = this.#board;
    const { puzzle, filled, remaining, quiz } = this.#painting;
    const isByHand = remaining > 0 && !quiz;
    const isGuided = isByHand && puzzle.mode === 'guided';
    const marked = isGuided ? this.#brush.selected : undefined;
    const { isDark } = colors;
    const { isMystery } = this.#brush;
    const isFree = puzzle.mode === 'free';
    // From afar, the marked cells of a mystery would draw its subject.
    const tinted = isMystery && camera.scale < LEAST_FIRST_CELL_PX.mouse ? undefined : marked;
    const shading = { isDark, marked: tinted, isMystery, isFree };
    if (colors !== this.#colors)
      for (const each of [this.#bitmap, this.#coloredOnly]) each?.restore();
    this.#colors = colors;
    const gridAlpha = remaining > 0 ? 1 : 1 - this.#shedding.progress;
    context.fillStyle = colors.board;
    context.fillRect(0, 0, surface.width, surface.height);
    if (isDark && remaining === 0 && this.#needsSheet) {
      context.fillStyle = SHEET_IN_THE_DARK;
      withAlpha(context, 1 - gridAlpha, () =>
        context.fillRect(0, 0, surface.width, surface.height),
      );
    }
    // Fills cover the grid, so a white or a black one differs from a blank cell too.
    if (gridAlpha > 0)
      withAlpha(context, gridAlpha, () => drawGrid(context, camera, surface.pixelRatio));

    const image = this.#bitmap.show(this.#timeLapse?.filled ?? filled, shading);
    const drawPicture = (scale: number, shown = image) => {
      context.imageSmoothingEnabled = scale * surface.pixelRatio < 2;
      const coats =
        quiz || scale < LEAST_LABELLED_PX ? OVERVIEW_COATS[isDark ? 'dark' : 'light'] : 1;
      for (let coat = 0; coat < coats; coat++) context.drawImage(shown, 0, 0);
      context.imageSmoothingEnabled = true;
    };
    context.save();
    camera.applyTo(context);
    drawPicture(camera.scale);
    if (isByHand && camera.scale >= LEAST_LABELLED_PX) this.#drawLabels(context, colors, tinted);
    if (quiz && remaining > 0)
      this.#drawDots(context, colors, quiz.questions[this.#brush.question]!.cells);
    this.#landings?.draw(context, colors.board);
    context.restore();

    if (effects.value) this.#beacons ??= new effects.value.Beacons(camera, this.#painting);
    const beacons = this.#beacons;
    if (marked !== undefined) beacons?.ringLastFew(context, colors, marked);
    if (isByHand && this.#brush.showsCursor)
      drawCursor(context, camera, colors, centerOf(puzzle.picture, this.#brush.cursor));

    const drawMap = (scale: number) => {
      if (isMystery) {
        this.#coloredOnly ??= new Bitmap(puzzle.picture);
        return drawPicture(scale, this.#coloredOnly.show(filled, { isDark, isFree, isMystery }));
      }
      drawPicture(scale);
      if (marked !== undefined) beacons?.ringOnMap(context, colors, marked, scale);
    };
    if (isMystery && remaining === this.#painting.total) this.#map.hide();
    else this.#map.draw(context, colors, drawMap);
    beacons?.point(context, colors, marked, surface);
    const { heldAt } = this.#finger;
    if (heldAt) effects.value?.drawRing(context, colors, heldAt, HOLD_RING_PX);
  }

  /** A figure's black would be lost in the dark. A picture that fills its frame has no outline to lose. */
  get #needsSheet(): boolean {
    const { puzzle, total, totalByColor } = this.#painting;
    if (total === puzzle.picture.cells.length) return false;
    return puzzle.picture.palette.some(
      ({ color }, index) => totalByColor[index]! > 0 && luminanceOf(color) < BLACK_LUMINANCE,
    );
  }

  #drawDots(context: Context, { accent }: Colors, cells: number[]): void {
    context.beginPath();
    for (const cell of cells) {
      const { x, y } = centerOf(this.#brush.picture, cell);
      context.moveTo(x, y);
      context.arc(x, y, DOT_RADIUS, 0, 2 * Math.PI);
    }
    Object.assign(context, { fillStyle: accent }).fill();
  }

  #drawLabels(context: Context, colors: Colors, marked?: number): void {
    const painting = this.#painting;
    const { picture } = this.#brush;
    const { left, top, right, bottom } = cellsInView(this.#camera);
    const labelOf = (cell: number) => picture.palette[picture.cells[cell]!]!.label;
    const lookOf = (cell: number): Label['look'] => {
      if (picture.cells[cell] === marked) return 'marked';
      return painting.filled[cell] === UNPAINTED ? 'plain' : 'wrong';
    };
    const keyAt = (cell: number) => (isDone(painting, cell) ? '' : lookOf(cell) + labelOf(cell));
    // One path for each label, as setting a pattern and filling with it cost more than a rectangle.
    const paths = new Map<string, { cell: number; path: Path2D }>();
    for (let y = top; y < bottom; y++) {
      const start = y * picture.columns;
      for (const [key, cell, length] of runsOf(start + left, start + right, keyAt)) {
        if (key && !paths.has(key)) paths.set(key, { cell, path: new Path2D() });
        paths.get(key)?.path.rect(cell - start, y, length, 1);
      }
    }
    this.#labels.fit(this.#camera.scale * this.#board.surface.pixelRatio, colors);
    const color = picture.palette[marked ?? BLANK]?.color;
    for (const { cell, path } of paths.values()) {
      const label = { text: labelOf(cell), look: lookOf(cell), color };
      const pattern = this.#labels.get(context, label);
      if (pattern) Object.assign(context, { fillStyle: pattern }).fill(path);
    }
    if (this.#labels.isRough) this.#board.loop.wake();
  }
}
