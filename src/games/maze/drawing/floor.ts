import { withAlpha, type Context } from '../../../canvas/shapes.js';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Colors } from '../../../canvas/theme.js';
import type { Box, Size } from '../../../core/geometry.js';
import type { Tiles } from './tiles.js';

/** With this many device pixels for a cell or fewer, passages are drawn from a bitmap. */
const MOST_BITMAP_PIXELS = 8;
/** How many tiles one frame may trace or paint into a bitmap. */
const TILES_A_FRAME = 10;

/** A passage with a wall on each side. */
const WALLED_WIDTH = 1.3;
const OPENING_ALPHA = 0.4;

interface Overview {
  pixels: number;
  context: Context;
  paintedCount: number;
}

/** Draws a maze's passages from what is ready, and makes a little more ready at each frame. */
export class Floor {
  /** The present frame lacks something that a later one will have. */
  isRough = false;
  readonly #tiles: Tiles;
  readonly #size: Size;
  readonly #passageWidth: number;
  readonly #overviews = new Map<number, Overview>();
  #colors: Colors | undefined;
  #budget = 0;

  constructor(tiles: Tiles, size: Size, passageWidth: number) {
    this.#passageWidth = passageWidth;
    this.#tiles = tiles;
    this.#size = size;
  }

  beginFrame(colors: Colors): void {
    if (colors !== this.#colors) this.#overviews.clear();
    this.#colors = colors;
    this.#budget = TILES_A_FRAME;
    this.isRough = false;
  }

  /** `pixels` is how many device pixels make a board unit. */
  draw(context: Context, view: Box, pixels: number): void {
    if (pixels <= MOST_BITMAP_PIXELS) return this.#drawOverview(context, this.#refine(pixels));
    const tiles = this.#tiles.within(view);
    const paths = tiles
      .filter(({ passages }) => passages ?? this.#budget-- > 0)
      .map((tile) => this.#tiles.passagesOf(tile));
    if (paths.length < tiles.length) {
      this.isRough = true;
      this.#drawOverview(context);
    }
    this.#stroke(context, paths);
  }

  /** In fog, only what the player has seen, with its walls. A way that goes on shows faintly. */
  drawSeen(context: Context, view: Box): void {
    this.#tiles.extendSeen();
    const tiles = this.#tiles.within(view);
    const seen = tiles.flatMap((tile) => tile.seen ?? []);
    const openings = tiles.flatMap((tile) => tile.openings ?? []);
    this.#stroke(context, seen, this.#colors!.wall, WALLED_WIDTH);
    withAlpha(context, OPENING_ALPHA, () => this.#stroke(context, openings));
    this.#stroke(context, seen);
  }

  #stroke(
    context: Context,
    paths: Path2D[],
    color = this.#colors!.board,
    width = this.#passageWidth,
  ): void {
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = width;
    context.strokeStyle = color;
    for (const path of paths) context.stroke(path);
  }

  /** Paints more of the bitmap that suits a zoom, and returns it. */
  #refine(wantedPixels: number): Overview {
    const pixels = 2 ** Math.max(1, Math.ceil(Math.log2(wantedPixels)));
    const overview = this.#overviews.get(pixels) ?? this.#createOverview(pixels);
    const { paintedCount } = overview;
    const due = this.#tiles.all.slice(paintedCount, paintedCount + Math.max(0, this.#budget));
    const paths = due.map((tile) => this.#tiles.passagesOf(tile));
    this.#stroke(overview.context, paths);
    overview.paintedCount += due.length;
    this.#budget -= due.length;
    this.isRough ||= overview.paintedCount < this.#tiles.all.length;
    return overview;
  }

  #createOverview(pixels: number): Overview {
    const { width, height } = this.#size;
    const context = scratchCanvas(Math.ceil(width) * pixels, Math.ceil(height) * pixels);
    context.scale(pixels, pixels);
    const overview = { pixels, context, paintedCount: 0 };
    this.#overviews.set(pixels, overview);
    return overview;
  }

  /** Draws the `wanted` bitmap, or one of another sharpness that has come further. */
  #drawOverview(context: Context, wanted?: Overview): void {
    let best = wanted;
    for (const other of this.#overviews.values())
      if (other.paintedCount > (best?.paintedCount ?? 0)) best = other;
    if (!best) return;
    const { canvas } = best.context;
    context.drawImage(canvas, 0, 0, canvas.width / best.pixels, canvas.height / best.pixels);
  }
}
