import type { Context } from '../../../canvas/shapes.js';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Colors } from '../../../canvas/theme.js';
import { labelWidth } from '../../model/labels.js';

const LARGEST_TILE_PX = 256;
const LETTER_SHARE = 0.62;
const STRIPES = 4;
const NEW_TILES_A_FRAME = 4;

/** Each label as a pattern that repeats cell by cell, so that a run of cells is one rectangle. */
export class LabelPatterns {
  /** The present frame has made do with a label of another size, or with none. */
  isRough = false;
  /** By label, and then by size. */
  readonly #patterns = new Map<string, Map<number, CanvasPattern>>();
  #budget = 0;
  #tilePx = 0;
  #colors: Colors | undefined;

  /**
   * A tile is up to twice as large as its cell: scaled down further, strokes would drop out.
   * Each size is kept, so that a zoom needs new tiles only now and then.
   */
  fit(cellPx: number, colors: Colors): void {
    this.#tilePx = Math.min(LARGEST_TILE_PX, 2 ** Math.ceil(Math.log2(cellPx)));
    if (colors !== this.#colors) this.#patterns.clear();
    this.#colors = colors;
    this.#budget = NEW_TILES_A_FRAME;
    this.isRough = false;
  }

  /** For a context that draws in cells. */
  get(context: Context, label: string, isMarked: boolean): CanvasPattern | undefined {
    const key = `${isMarked} ${label}`;
    const sizes = this.#patterns.get(key) ?? new Map<number, CanvasPattern>();
    this.#patterns.set(key, sizes);
    if (sizes.has(this.#tilePx)) return sizes.get(this.#tilePx);
    if (this.#budget-- <= 0) {
      this.isRough = true;
      return [...sizes.values()].at(-1);
    }
    const pattern = context.createPattern(this.#drawTile(label, isMarked), 'repeat')!;
    pattern.setTransform(new DOMMatrix().scale(1 / this.#tilePx));
    sizes.set(this.#tilePx, pattern);
    return pattern;
  }

  #drawTile(label: string, isMarked: boolean): HTMLCanvasElement {
    const size = this.#tilePx;
    const { ink, board, font } = this.#colors!;
    const tile = scratchCanvas(size, size);
    if (isMarked) {
      for (let stripe = 0; stripe <= 2 * STRIPES; stripe++) {
        const x = (stripe * size) / STRIPES;
        tile.moveTo(x + size, -size);
        tile.lineTo(x - 2 * size, 2 * size);
      }
      Object.assign(tile, { strokeStyle: board, lineWidth: size / 18, globalAlpha: 0.4 }).stroke();
    }
    const fontPx = size * Math.min(LETTER_SHARE, 1.4 / labelWidth(label));
    tile.font = `${isMarked ? 800 : 500} ${fontPx}px ${font}`;
    tile.textAlign = 'center';
    tile.fillStyle = ink;
    tile.globalAlpha = isMarked ? 1 : 0.8;
    tile.fillText(label, size / 2, size / 2 + 0.36 * fontPx, 0.9 * size);
    return tile.canvas;
  }
}
