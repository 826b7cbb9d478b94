import {
  edgeToward,
  fillCircle,
  stroke,
  traceCircle,
  traceLine,
  type Context,
} from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { distance, type Point, type Size } from '../../core/geometry.js';
import { cellsInView } from '../../pictures/components/grid/grid-lines.js';
import { centerOf } from '../../pictures/model/cells.js';
import { inkOn } from '../../pictures/model/colors.js';
import { isWaiting, nearestCell, waitingCells } from './rules/cursor.js';
import type { Painting } from './rules/painting.js';

const POINTER = { radiusPx: 17, insetPx: 30, reachPx: 26 };
/** This many cells of a color, or fewer, are ringed once most of it is done. */
const LAST_FEW = 8;
const RING_PX = { least: 9, onMap: 3.5 };

/** Leads the eye to the cells that still wait for a color. */
export class Beacons {
  readonly #camera: ZoomCamera;
  readonly #painting: Painting;
  #waiting: { color: number; cells: number[] } | undefined;
  /** Where in the view the pointer was last drawn. */
  #pointerAt: Point | undefined;

  constructor(camera: ZoomCamera, painting: Painting) {
    this.#camera = camera;
    this.#painting = painting;
  }

  /** After a move, the cells are looked for afresh. */
  forget(): void {
    this.#waiting = undefined;
  }

  ringLastFew(context: Context, colors: Colors, color: number): void {
    const camera = this.#camera;
    const radius = Math.max(RING_PX.least, camera.scale / 2);
    for (const center of this.#lastFew(color))
      drawRing(context, colors, camera.toView(center), radius);
  }

  /** In board units, at `scale` CSS pixels for each. */
  ringOnMap(context: Context, colors: Colors, color: number, scale: number): void {
    for (const center of this.#lastFew(color))
      drawRing(context, colors, center, RING_PX.onMap / scale, 0.6 / scale);
  }

  isOnPointer(at: Point): boolean {
    return this.#pointerAt !== undefined && distance(at, this.#pointerAt) < POINTER.reachPx;
  }

  /** While no cell that waits for `color` is in view, points to the nearest. */
  point(context: Context, colors: Colors, color: number | undefined, view: Size): void {
    this.#pointerAt = undefined;
    if (color === undefined) return;
    const camera = this.#camera;
    const painting = this.#painting;
    const { picture } = painting.puzzle;
    const { left, top, right, bottom } = cellsInView(camera);
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++)
        if (isWaiting(painting, y * picture.columns + x, color)) return;
    const nearest = nearestCell(painting, this.#waitingFor(color), camera.center);
    if (nearest === undefined) return;
    const target = camera.toView(centerOf(picture, nearest));
    this.#pointerAt = drawPointer(context, colors, view, target, picture.palette[color]!.color);
  }

  #waitingFor(color: number): number[] {
    if (this.#waiting?.color !== color)
      this.#waiting = { color, cells: waitingCells(this.#painting, color) };
    return this.#waiting.cells;
  }

  #lastFew(color: number): Point[] {
    const { puzzle, remainingByColor, totalByColor } = this.#painting;
    if (remainingByColor[color]! > Math.min(LAST_FEW, totalByColor[color]! / 3)) return [];
    return this.#waitingFor(color).map((cell) => centerOf(puzzle.picture, cell));
  }
}

/** Two tones, so that it shows on any color. `pixel` is a CSS pixel in the context's units. */
export function drawRing(
  context: Context,
  { board, ink }: Colors,
  center: Point,
  radius: number,
  pixel = 1,
): void {
  traceCircle(context, center, radius);
  stroke(context, board, 5.5 * pixel);
  stroke(context, ink, 2.5 * pixel);
}

/** An arrow in `color` at the edge of the view, toward a `target` beyond it. Returns where it is. */
function drawPointer(
  context: Context,
  colors: Colors,
  view: Size,
  target: Point,
  color: string,
): Point {
  const { radiusPx, insetPx } = POINTER;
  const { at, angle } = edgeToward(view, target, insetPx);
  fillCircle(context, at, radiusPx, color);
  drawRing(context, colors, at, radiusPx);
  context.save();
  context.translate(at.x, at.y);
  context.rotate(angle);
  context.lineCap = context.lineJoin = 'round';
  traceLine(context, [
    { x: 1, y: -6 },
    { x: 7, y: 0 },
    { x: 1, y: 6 },
  ]);
  context.moveTo(-7, 0);
  context.lineTo(7, 0);
  stroke(context, inkOn(color), 2.5);
  context.restore();
  return at;
}
