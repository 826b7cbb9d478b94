import { clamp } from '../core/checks.js';
import type { Point, Size } from '../core/geometry.js';
import type { Board } from './board.js';
import { stroke, type Context } from './shapes.js';
import type { Colors } from './theme.js';
import type { ZoomCamera } from './zoom-camera.js';

/** The longer side is this share of the view's shorter one, within limits. */
const SIDE = { share: 0.24, leastPx: 56, mostPx: 132 };
const GAP_PX = 8;
const PADDING_PX = 5;

type Rectangle = Point & Size;

const holds = ({ x, y, width, height }: Rectangle, at: Point, slackPx = 0) =>
  at.x > x - slackPx &&
  at.x < x + width + slackPx &&
  at.y > y - slackPx &&
  at.y < y + height + slackPx;

/** A small map of a zoomed board, in a corner of the view. A tap or a drag on it goes there. */
export class Minimap {
  readonly #board: Board;
  readonly #camera: ZoomCamera;
  readonly #interest: () => Point | undefined;
  /** Where the map was last drawn, without its padding. */
  #area: Rectangle | undefined;
  #isHeld = false;

  /** The map keeps clear of the `interest`, a point of the board. */
  constructor(board: Board, camera: ZoomCamera, interest: () => Point | undefined) {
    this.#board = board;
    this.#camera = camera;
    this.#interest = interest;
  }

  get isHeld(): boolean {
    return this.#isHeld;
  }

  /** Returns whether the press is on the map, which then stays in its corner until `release`. */
  take(at: Point): boolean {
    return (this.#isHeld = this.#area !== undefined && holds(this.#area, at, PADDING_PX));
  }

  point({ x, y }: Point): void {
    const area = this.#area;
    if (!area || !this.#isHeld) return;
    const scale = area.width / this.#camera.boardSize.width;
    this.#camera.lookAt({ x: (x - area.x) / scale, y: (y - area.y) / scale });
    this.#board.loop.wake();
  }

  release(): void {
    this.#isHeld = false;
    this.#board.loop.wake();
  }

  /** Until it is drawn again, the map takes no press. */
  hide(): void {
    this.#area = undefined;
  }

  /** `drawBoard` draws the whole board in its own units, at `scale` CSS pixels for each. */
  draw(context: Context, colors: Colors, drawBoard: (scale: number) => void): void {
    if (!this.#isHeld) this.#area = this.#findArea();
    if (!this.#area) return;
    const { x, y, width, height } = this.#area;
    const { boardSize, visible } = this.#camera;
    const scale = width / boardSize.width;
    context.save();
    context.beginPath();
    const padding = 2 * PADDING_PX;
    context.roundRect(x - PADDING_PX, y - PADDING_PX, width + padding, height + padding, 9);
    stroke(context, '#0002', 7);
    stroke(context, colors.ink, 2);
    context.fillStyle = colors.board;
    context.fill();
    context.clip();
    context.translate(x, y);
    context.scale(scale, scale);
    drawBoard(scale);
    const { left, top, right, bottom } = visible;
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    stroke(context, colors.board, 4 / scale);
    stroke(context, colors.accent, 2 / scale);
    context.restore();
  }

  /** The first corner whose cells can be panned out from under the map. */
  #findArea(): Rectangle | undefined {
    const camera = this.#camera;
    if (!camera.isZoomed || camera.isFlying) return undefined;
    const view = this.#board.surface;
    const board = camera.boardSize;
    const sidePx = clamp(SIDE.share * Math.min(view.width, view.height), SIDE.leastPx, SIDE.mostPx);
    const scale = sidePx / Math.max(board.width, board.height);
    const [width, height] = [board.width * scale, board.height * scale];
    const inset = GAP_PX + PADDING_PX;
    const first = camera.toView({ x: 0, y: 0 });
    const last = camera.toView({ x: board.width, y: board.height });
    const sides = [
      { x: view.width - inset - width, hiddenPx: last.x - view.width },
      { x: inset, hiddenPx: -first.x },
    ];
    const ends = [
      { y: inset, hiddenPx: -first.y },
      { y: view.height - inset - height, hiddenPx: last.y - view.height },
    ];
    const interest = this.#interest();
    for (const end of ends) {
      for (const side of sides) {
        const area = { x: side.x, y: end.y, width, height };
        const isClear = !interest || !holds(area, camera.toView(interest), inset);
        if (isClear && (side.hiddenPx > width || end.hiddenPx > height)) return area;
      }
    }
    return undefined;
  }
}
