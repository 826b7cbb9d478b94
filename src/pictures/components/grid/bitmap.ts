import { scratchCanvas } from '../../../canvas/surface.js';
import { rgbOf } from '../../model/colors.js';
import { BLANK, UNPAINTED, type Picture } from '../../model/picture.js';

/** How cells that are not done look. They are translucent, so they suit any board color. */
export interface Shading {
  isDark: boolean;
  /** The color whose cells stand out. */
  marked?: number;
  /** They are tinted with this, if it is written as `rgb()`, and otherwise darker. */
  accent?: string;
  /** Nothing hints at the picture to come. */
  isMystery?: boolean;
  /** No fill is wrong. */
  isFree?: boolean;
}

const GRAY = [128, 128, 128];
const ALPHA = { lightest: 16, range: 56, marked: 104, wrong: 84, full: 255 };

/** A picture in progress at one pixel a cell, which is quick to draw at any zoom. */
export class Bitmap {
  readonly #picture: Picture;
  readonly #context: CanvasRenderingContext2D;
  readonly #image: ImageData;
  /** The fills that the canvas has now. */
  readonly #drawn: Int8Array;
  readonly #rgbs: number[][];
  #shadingKey = '';

  constructor(picture: Picture) {
    this.#picture = picture;
    this.#context = scratchCanvas(picture.columns, picture.rows);
    this.#image = new ImageData(picture.columns, picture.rows);
    this.#drawn = new Int8Array(picture.cells.length);
    this.#rgbs = picture.palette.map(({ color }) => rgbOf(color));
    this.#context.canvas.addEventListener('contextrestored', () => this.restore());
  }

  /** Puts the pixels back into a canvas that may have been wiped. */
  restore(): void {
    this.#context.putImageData(this.#image, 0, 0);
  }

  /** Repaints only the cells that have changed. */
  show(filled: Int8Array, shading: Shading): HTMLCanvasElement {
    const drawn = this.#drawn;
    const shadingKey = JSON.stringify(shading);
    const isNew = shadingKey !== this.#shadingKey;
    this.#shadingKey = shadingKey;
    const tint =
      /^rgb\((\d+), (\d+), (\d+)/
        .exec(shading.accent ?? '')
        ?.slice(1)
        .map(Number) ?? GRAY;
    let [first, last] = [-1, -1];
    for (let cell = 0; cell < drawn.length; cell++) {
      if (!isNew && drawn[cell] === filled[cell]) continue;
      drawn[cell] = filled[cell]!;
      this.#paint(cell, shading, tint);
      if (first < 0) first = cell;
      last = cell;
    }
    const { columns } = this.#picture;
    const [top, bottom] = [Math.floor(first / columns), Math.floor(last / columns)];
    if (first >= 0)
      this.#context.putImageData(this.#image, 0, 0, 0, top, columns, bottom - top + 1);
    return this.#context.canvas;
  }

  #paint(cell: number, { isDark, marked, isMystery, isFree }: Shading, tint: number[]): void {
    const wanted = this.#picture.cells[cell]!;
    if (wanted === BLANK) return;
    const fill = this.#drawn[cell]!;
    const rgb = this.#rgbs[fill === UNPAINTED ? wanted : fill]!;
    let alpha = isFree || fill === wanted ? ALPHA.full : ALPHA.wrong;
    if (fill === UNPAINTED) {
      // A faint gray version of the picture shows what is to come.
      const lightness = isMystery ? 0.7 : (2 * rgb[0]! + 5 * rgb[1]! + rgb[2]!) / (8 * 255);
      alpha =
        wanted === marked
          ? ALPHA.marked
          : ALPHA.lightest + ALPHA.range * (isDark ? lightness : 1 - lightness);
    }
    const { data } = this.#image;
    const unpainted = wanted === marked ? tint : GRAY;
    data.set(fill === UNPAINTED ? unpainted : rgb, 4 * cell);
    data[4 * cell + 3] = alpha;
  }
}

/** The picture with these fills, and by default finished. Blank cells are transparent. */
export function snapshot(
  picture: Picture,
  filled = picture.cells,
  isMystery = false,
): HTMLCanvasElement {
  return new Bitmap(picture).show(Int8Array.from(filled), {
    isDark: false,
    isFree: true,
    isMystery,
  });
}
