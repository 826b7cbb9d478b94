import { stroke, withAlpha, type Context } from '../../../canvas/shapes.js';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Colors } from '../../../canvas/theme.js';
import { hexOf, rgbOf } from '../../model/colors.js';
import { labelWidth } from '../../model/labels.js';
import { tintOf } from './bitmap.js';

const LARGEST_TILE_PX = 256;
const LETTER_SHARE = 0.62;
const NEW_TILES_A_FRAME = 4;

export interface Label {
  text: string;
  /** A `marked` label is framed in `color`, and one on a `wrong` fill is struck through. */
  look: 'plain' | 'marked' | 'wrong';
  color?: string | undefined;
}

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
  get(context: Context, label: Label): CanvasPattern | undefined {
    const key = `${label.look} ${label.text}`;
    const sizes = this.#patterns.get(key) ?? new Map<number, CanvasPattern>();
    this.#patterns.set(key, sizes);
    if (sizes.has(this.#tilePx)) return sizes.get(this.#tilePx);
    if (this.#budget-- <= 0) {
      this.isRough = true;
      return [...sizes.values()].at(-1);
    }
    const pattern = context.createPattern(this.#drawTile(label), 'repeat')!;
    pattern.setTransform(new DOMMatrix().scale(1 / this.#tilePx));
    sizes.set(this.#tilePx, pattern);
    return pattern;
  }

  #drawTile({ text, look, color }: Label): HTMLCanvasElement {
    const size = this.#tilePx;
    const { ink, alert, font, isDark } = this.#colors!;
    const tile = scratchCanvas(size, size);
    const isMarked = look === 'marked';
    if (isMarked && color) {
      tile.roundRect(0.08 * size, 0.08 * size, 0.86 * size, 0.86 * size, 0.16 * size);
      stroke(tile, hexOf(tintOf(rgbOf(color), isDark)), 0.06 * size);
      // A touch of ink keeps the frame of a pale or gray color apart from the gray cells around it.
      withAlpha(tile, 0.25, () => stroke(tile, ink, 0.06 * size));
    } else if (look === 'wrong') {
      tile.moveTo(0.1 * size, 0.9 * size);
      tile.lineTo(0.9 * size, 0.1 * size);
      stroke(tile, alert, 0.07 * size);
    }
    const fontPx = size * Math.min(LETTER_SHARE, 1.4 / labelWidth(text));
    tile.font = `${isMarked ? 800 : 500} ${fontPx}px ${font}`;
    tile.textAlign = 'center';
    tile.fillStyle = ink;
    tile.globalAlpha = isMarked ? 1 : 0.8;
    tile.fillText(text, size / 2, size / 2 + 0.36 * fontPx, 0.9 * size);
    return tile.canvas;
  }
}
