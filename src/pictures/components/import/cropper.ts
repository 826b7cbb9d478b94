import { html } from 'lit';
import { scratchCanvas } from '../../../canvas/surface.js';
import { clamp } from '../../../core/checks.js';
import type { Box, Point } from '../../../core/geometry.js';
import type { Translate } from '../../../i18n/messages.js';
import { inputField } from '../../../ui/fields.js';
import { WHOLE_IMAGE } from '../../convert/options.js';
import type { SourceImage } from '../../decode/source-image.js';
import type { PictureMessages } from '../../messages.js';

const PREVIEW_PX = 560;
/** The least share of the image's width or height that a crop keeps. */
const LEAST_SHARE = 0.04;
const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

const CORNERS = [
  ['left', 'top'],
  ['right', 'top'],
  ['left', 'bottom'],
  ['right', 'bottom'],
] as const;
/** A finger takes a corner from this far. */
const GRIP_PX = 28;

/** Chooses a part of an image, by its corners, by a drag across it or by four sliders. */
export class Cropper {
  box = WHOLE_IMAGE;
  readonly #photo: HTMLCanvasElement;
  readonly #onChange: () => void;
  /** The corner that stays where it is during a drag. */
  #anchor: Point | undefined;

  constructor(image: SourceImage, onChange: () => void) {
    const scale = PREVIEW_PX / Math.max(image.width, image.height);
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const context = scratchCanvas(width, height);
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(image.bitmap, 0, 0, width, height);
    this.#photo = context.canvas;
    this.#onChange = onChange;
  }

  render() {
    const { box } = this;
    const { left, top, right, bottom } = box;
    const corners = CORNERS.map(([across, down]) => `M${box[across]} ${box[down]}h0`).join('');
    return html`<div
      class="cropper"
      @pointerdown=${this.#onDown}
      @pointermove=${this.#onMove}
      @lostpointercapture=${this.#onEnd}
    >
      ${this.#photo}
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <path class="shade" d="M0 0H1V1H0zM${left} ${top}V${bottom}H${right}V${top}z" />
        <path class="rims" d=${corners} />
        <path class="handles" d=${corners} />
      </svg>
    </div>`;
  }

  renderSliders(text: Translate<PictureMessages>) {
    const slider = (side: keyof Box) =>
      inputField(
        text(side),
        Math.round(100 * this.box[side]),
        (value) => this.#moveSide(side, Number(value) / 100),
        { type: 'range', min: 0, max: 100 },
      );
    return html`<fieldset>
      <legend>${text('crop')}</legend>
      <p class="note">${text('cropHint')}</p>
      <div class="pair sides">${(Object.keys(OPPOSITE) as (keyof Box)[]).map(slider)}</div>
    </fieldset>`;
  }

  /** A side that comes too close to its opposite pushes it along. */
  #moveSide(side: keyof Box, share: number): void {
    const isStart = side === 'left' || side === 'top';
    const at = isStart ? Math.min(share, 1 - LEAST_SHARE) : Math.max(share, LEAST_SHARE);
    const other = this.box[OPPOSITE[side]];
    const pushed = isStart ? Math.max(other, at + LEAST_SHARE) : Math.min(other, at - LEAST_SHARE);
    this.box = { ...this.box, [side]: at, [OPPOSITE[side]]: clamp(pushed, 0, 1) };
    this.#onChange();
  }

  #shareAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.#photo.getBoundingClientRect();
    return { x: clamp((clientX - left) / width, 0, 1), y: clamp((clientY - top) / height, 0, 1) };
  }

  readonly #onDown = (event: PointerEvent): void => {
    const { box } = this;
    const at = this.#shareAt(event);
    const { width, height } = this.#photo.getBoundingClientRect();
    const gapPx = ([across, down]: (typeof CORNERS)[number]) =>
      Math.hypot((box[across] - at.x) * width, (box[down] - at.y) * height);
    const nearest = CORNERS.reduce((a, b) => (gapPx(b) < gapPx(a) ? b : a));
    const [across, down] = nearest;
    this.#anchor =
      gapPx(nearest) <= GRIP_PX ? { x: box[OPPOSITE[across]], y: box[OPPOSITE[down]] } : at;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly #onMove = (event: PointerEvent): void => {
    const from = this.#anchor;
    const to = this.#shareAt(event);
    if (!from || Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) < LEAST_SHARE) return;
    this.box = {
      left: Math.min(from.x, to.x),
      top: Math.min(from.y, to.y),
      right: Math.max(from.x, to.x),
      bottom: Math.max(from.y, to.y),
    };
    this.#onChange();
  };

  readonly #onEnd = (): void => {
    this.#anchor = undefined;
  };
}
