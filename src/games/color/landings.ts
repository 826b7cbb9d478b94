import { withAlpha, type Context } from '../../canvas/shapes.js';
import { Tween } from '../../canvas/tween.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { clamp } from '../../core/checks.js';
import { distance, type Point } from '../../core/geometry.js';
import { cellsInView } from '../../pictures/components/grid/grid-lines.js';
import { centerOf } from '../../pictures/model/cells.js';
import type { Picture } from '../../pictures/model/picture.js';
import type { Stroke } from './rules/painting.js';

const LAND_MS = 240;
/** An area fills outward from the cell that was tapped. */
const RIPPLE = { eachCellMs: 18, mostMs: 260 };
/** More would cost frames, and would be too small to see. */
const MOST_CELLS = 600;

interface Landing {
  color: string;
  cells: { center: Point; delayMs: number }[];
  durationMs: number;
  tween: Tween;
}

/** Each new fill swells from a drop to a little more than its cell, and settles. */
export class Landings {
  readonly #camera: ZoomCamera;
  readonly #picture: Picture;
  #landings: Landing[] = [];

  constructor(camera: ZoomCamera, picture: Picture) {
    this.#camera = camera;
    this.#picture = picture;
  }

  add(stroke: Stroke, firstCell: number): void {
    const picture = this.#picture;
    const { left, top, right, bottom } = cellsInView(this.#camera);
    const origin = centerOf(picture, firstCell);
    const cells = Array.from(stroke.cells, (cell) => centerOf(picture, cell))
      .filter(({ x, y }) => x > left && x < right && y > top && y < bottom)
      .map((center) => ({
        center,
        delayMs: Math.min(RIPPLE.mostMs, RIPPLE.eachCellMs * distance(origin, center)),
      }));
    if (cells.length === 0 || cells.length > MOST_CELLS) return;
    const durationMs = LAND_MS + Math.max(...cells.map(({ delayMs }) => delayMs));
    const tween = new Tween();
    tween.start(durationMs);
    this.#landings.push({ color: picture.palette[stroke.color]!.color, cells, durationMs, tween });
    if (this.#landings.length > MOST_CELLS) this.#landings.shift();
  }

  clear(): void {
    this.#landings = [];
  }

  /** Returns whether there is more to come. */
  update(elapsedMs: number): boolean {
    this.#landings = this.#landings.filter(({ tween }) => tween.advance(elapsedMs));
    return this.#landings.length > 0;
  }

  /** In board units, over a picture that has these fills already. `board` is the color beneath it. */
  draw(context: Context, board: string): void {
    for (const { color, cells, durationMs, tween } of this.#landings) {
      const [veil, drops] = [new Path2D(), new Path2D()];
      for (const { center, delayMs } of cells) {
        const share = clamp((tween.progress * durationMs - delayMs) / LAND_MS, 0, 1);
        if (share === 1) continue;
        veil.rect(center.x - 0.5, center.y - 0.5, 1, 1);
        if (share === 0) continue;
        const side = 1 - 0.6 * (1 - share) ** 3 + 0.24 * Math.sin(Math.PI * share);
        const radius = (side / 2) * (1 - share);
        drops.roundRect(center.x - side / 2, center.y - side / 2, side, side, radius);
      }
      withAlpha(context, 0.6, () => Object.assign(context, { fillStyle: board }).fill(veil));
      context.fillStyle = color;
      context.fill(drops);
    }
  }
}
