import { html, svg } from 'lit';
import { clamp } from '../../../core/checks.js';
import type { Box, Point } from '../../../core/geometry.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { folded, formFooter, inputField } from '../../../ui/fields.js';
import type { SourceImage } from '../../decode/source-image.js';
import type { PictureMessages } from '../../messages.js';
import { FramedImage, outlineOf } from './framed-image.js';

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

/** The crop for each place that a drag reaches, unless it would be too small. */
type Drag = (to: Point) => Box | undefined;

const stretchFrom =
  (anchor: Point): Drag =>
  (to) => {
    const span = (a: number, b: number) =>
      [a, b].map((at) => clamp(at, 0, 1)).sort((p, q) => p - q);
    const [left = 0, right = 0] = span(anchor.x, to.x);
    const [top = 0, bottom = 0] = span(anchor.y, to.y);
    return Math.min(right - left, bottom - top) < LEAST_SHARE
      ? undefined
      : { left, top, right, bottom };
  };

const slideFrom =
  (from: Point, { left, top, right, bottom }: Box): Drag =>
  (to) => {
    const across = clamp(to.x - from.x, -left, 1 - right);
    const down = clamp(to.y - from.y, -top, 1 - bottom);
    return { left: left + across, top: top + down, right: right + across, bottom: bottom + down };
  };

/** A drag from a corner resizes the crop, one from inside moves it, and any other makes a new one. */
function dragFrom(at: Point, box: Box, { width, height }: DOMRect): Drag {
  const gapPx = ([across, down]: (typeof CORNERS)[number]) =>
    Math.hypot((box[across] - at.x) * width, (box[down] - at.y) * height);
  const nearest = CORNERS.reduce((a, b) => (gapPx(b) < gapPx(a) ? b : a));
  if (gapPx(nearest) <= GRIP_PX)
    return stretchFrom({ x: box[OPPOSITE[nearest[0]]], y: box[OPPOSITE[nearest[1]]] });
  const isInside = at.x > box.left && at.x < box.right && at.y > box.top && at.y < box.bottom;
  const hasRoom = box.right - box.left < 1 || box.bottom - box.top < 1;
  return isInside && hasRoom ? slideFrom(at, box) : stretchFrom(at);
}

/** A side that comes too close to its opposite pushes it along. */
function withSide(box: Box, side: keyof Box, share: number): Box {
  const isStart = side === 'left' || side === 'top';
  const at = isStart ? Math.min(share, 1 - LEAST_SHARE) : Math.max(share, LEAST_SHARE);
  const other = box[OPPOSITE[side]];
  const pushed = isStart ? Math.max(other, at + LEAST_SHARE) : Math.min(other, at - LEAST_SHARE);
  return { ...box, [side]: at, [OPPOSITE[side]]: clamp(pushed, 0, 1) };
}

/** Shows an image as large as it can be, to choose a part of it. Closing the sheet gives none. */
export function askForCrop(
  { text, dialogs }: DialogContext<PictureMessages>,
  image: SourceImage,
  box: Box,
): Promise<Box | undefined> {
  const shown = new FramedImage(image);
  let drag: Drag | undefined;
  let showsSliders = false;
  const change = (changed = box) => {
    box = changed;
    dialogs.refresh();
  };
  const onDown = (event: PointerEvent) => {
    drag = dragFrom(shown.placeOf(event), box, shown.bounds);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const renderImage = () => {
    const corners = CORNERS.map(([across, down]) => `M${box[across]} ${box[down]}h0`).join('');
    const marks = svg`<path class="edge" d=${outlineOf(box)} />
      <path class="rims" d=${corners} /><path class="handles" d=${corners} />`;
    return html`<div
      class="roomy cropper"
      ?data-small=${showsSliders}
      role="img"
      aria-label=${text('sourceImage')}
      @pointerdown=${onDown}
      @pointermove=${(event: PointerEvent) => drag && change(drag(shown.placeOf(event)))}
      @lostpointercapture=${() => (drag = undefined)}
    >
      ${shown.render(box, marks)}
    </div>`;
  };
  const slider = (side: keyof Box) =>
    inputField(
      text(side),
      Math.round(100 * box[side]),
      (value) => change(withSide(box, side, Number(value) / 100)),
      { type: 'range', min: 0, max: 100 },
    );
  const onFold = (isOpen: boolean) => {
    showsSliders = isOpen;
    dialogs.refresh();
  };
  const renderSliders = () =>
    html`<p class="note">${text('cropHint')}</p>
      <div class="pair sides">${(Object.keys(OPPOSITE) as (keyof Box)[]).map(slider)}</div>`;

  return new Promise((resolve) => {
    const accept = () => {
      resolve(box);
      dialogs.back();
    };
    const body = () =>
      html`${renderImage()} ${folded(text('moreOptions'), renderSliders(), onFold)}
      ${formFooter(undefined, { label: text('useCrop'), onClick: accept })}`;
    dialogs.openOver(text('crop'), body, () => resolve(undefined));
  });
}
