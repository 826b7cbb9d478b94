import { html, nothing } from 'lit';
import { scratchCanvas } from '../../../canvas/surface.js';
import type { Box, Point } from '../../../core/geometry.js';
import type { SourceImage } from '../../decode/source-image.js';

/** Sharp across the whole width of a phone. */
const SIDE_PX = 1000;

export const outlineOf = ({ left, top, right, bottom }: Box) =>
  `M${left} ${top}V${bottom}H${right}V${top}z`;

/** A copy of an image to show, with a part of it framed. Places are fractions of its sides. */
export class FramedImage {
  readonly #canvas: HTMLCanvasElement;

  constructor(image: SourceImage) {
    const scale = SIDE_PX / Math.max(image.width, image.height);
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const context = scratchCanvas(width, height);
    context.imageSmoothingEnabled = scale < 1;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image.bitmap, 0, 0, width, height);
    this.#canvas = context.canvas;
  }

  /** Its size on the screen. */
  get bounds(): DOMRect {
    return this.#canvas.getBoundingClientRect();
  }

  placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.bounds;
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  /** All but the `part` is shaded. `marks` are SVG shapes to go on top. */
  render(part: Box | undefined, marks: unknown = nothing) {
    return html`<span class="framed">
      ${this.#canvas}
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="shade" d=${part ? `M0 0H1V1H0z${outlineOf(part)}` : ''} />
        ${marks}
      </svg>
    </span>`;
  }
}
