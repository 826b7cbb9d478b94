import { scratchCanvas } from '../../../canvas/surface.js';
import { clamp } from '../../../core/checks.js';
import { rgbOf, type Rgb } from '../../model/colors.js';
import { BLANK, UNPAINTED, type Picture } from '../../model/picture.js';

/** How cells that are not done look. They are translucent, so they suit any board color. */
export interface Shading {
  isDark: boolean;
  /** The color whose cells are tinted with it until they are done. */
  marked?: number;
  /** All empty and blank cells have one shade, so that not even an outline shows. */
  isMystery?: boolean;
  /** No fill is wrong. */
  isFree?: boolean;
  /** In a thumbnail, empty cells are stronger, as no label has to be read on them. */
  isSmall?: boolean;
}

const GRAY = [128, 128, 128];
/** Even the faintest empty cell must differ from one that is filled with white or black. */
const ALPHA = { lightest: 38, range: 46, flat: 38, marked: 92, wrong: 84, full: 255 };
const SMALL_STRENGTH = 1.75;

/** The range of lightness in which a tint shows on the board, and leaves a label readable. */
const TINT_LIGHTNESS = { onLight: [0.25, 0.7], onDark: [0.42, 0.7] } as const;
/** In the dark theme, the cells of a color darker than this get a light ground. */
const NEAR_BLACK = { most: 0.25, ground: 0.95 };

const lightnessOf = ([red, green, blue]: Rgb) => (2 * red + 5 * green + blue) / (8 * 255);

/** The color itself, or if it is too near to white or black to show, a shade of it. */
export function tintOf(rgb: Rgb, isDark: boolean): Rgb {
  const [least, most] = TINT_LIGHTNESS[isDark ? 'onDark' : 'onLight'];
  const lightness = lightnessOf(rgb);
  const wanted =
    isDark && lightness < NEAR_BLACK.most ? NEAR_BLACK.ground : clamp(lightness, least, most);
  const shift = 255 * (wanted - lightness);
  return rgb.map((channel) => clamp(Math.round(channel + shift), 0, 255)) as Rgb;
}

/** A picture in progress at one pixel a cell, which is quick to draw at any zoom. */
export class Bitmap {
  readonly #picture: Picture;
  readonly #context: CanvasRenderingContext2D;
  readonly #image: ImageData;
  /** The fills that the canvas has now. */
  readonly #drawn: Int8Array;
  readonly #rgbs: Rgb[];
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
    const marked = this.#rgbs[shading.marked ?? BLANK];
    const tint = marked ? tintOf(marked, shading.isDark) : GRAY;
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

  #paint(cell: number, shading: Shading, tint: number[]): void {
    const wanted = this.#picture.cells[cell]!;
    const fill = this.#drawn[cell]!;
    const put = (rgb: number[], alpha: number) => {
      this.#image.data.set(rgb, 4 * cell);
      this.#image.data[4 * cell + 3] = shading.isSmall ? SMALL_STRENGTH * alpha : alpha;
    };
    if (wanted === BLANK) put(GRAY, shading.isMystery ? ALPHA.flat : 0);
    else if (fill === wanted || (shading.isFree && fill !== UNPAINTED))
      put(this.#rgbs[fill]!, ALPHA.full);
    else if (wanted === shading.marked) put(tint, ALPHA.marked);
    else if (fill !== UNPAINTED) put(this.#rgbs[fill]!, ALPHA.wrong);
    else if (shading.isMystery) put(GRAY, ALPHA.flat);
    else {
      // A faint gray version of the picture shows what is to come.
      const lightness = lightnessOf(this.#rgbs[wanted]!);
      put(GRAY, ALPHA.lightest + ALPHA.range * (shading.isDark ? lightness : 1 - lightness));
    }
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
    isSmall: true,
    isMystery,
  });
}
