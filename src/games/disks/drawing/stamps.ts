import type { Context } from '../../../canvas/shapes.js';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Colors } from '../../../canvas/theme.js';
import type { Point, Size } from '../../../core/geometry.js';

/** Keeps drawings as images, which take far less time to copy than to draw again. */
export class Stamps {
  readonly #images = new Map<string, HTMLCanvasElement>();
  #colors: Colors | undefined;
  #scale = 0;

  /** Begins a frame, once the `context` has its scale. New colors or a new scale drop the images. */
  begin(context: Context, colors: Colors): void {
    const scale = context.getTransform().a;
    if (colors !== this.#colors || scale !== this.#scale) this.#images.clear();
    this.#colors = colors;
    this.#scale = scale;
  }

  /** `draw` stays within `bounds`, and is called only the first time for a `key`. */
  print(
    context: Context,
    key: string,
    bounds: Point & Size,
    draw: (context: Context) => void,
  ): void {
    const scale = this.#scale;
    if (!this.#images.has(key)) {
      const image = scratchCanvas(
        Math.ceil(bounds.width * scale),
        Math.ceil(bounds.height * scale),
      );
      image.scale(scale, scale);
      image.translate(-bounds.x, -bounds.y);
      draw(image);
      this.#images.set(key, image.canvas);
    }
    // On whole pixels, where it stays sharp.
    const { x, y } = context.getTransform().transformPoint(bounds);
    context.save();
    context.resetTransform();
    context.drawImage(this.#images.get(key)!, Math.round(x), Math.round(y));
    context.restore();
  }
}
