import { html, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Box } from '../../../core/geometry.js';
import type { Translate } from '../../../i18n/messages.js';
import type { PictureMessages } from '../../messages.js';
import type { Draft } from './draft.js';
import { outlineOf, type FramedImage } from './framed-image.js';

/** So that a frame does not hide a small sprite. */
function withMargin({ left, top, right, bottom }: Box): Box {
  const [across, down] = [(right - left) / 4, (bottom - top) / 4];
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** A sheet on which a tap picks the nearest sprite. Unseen radio buttons serve keys and screen readers. */
export function spriteField(text: Translate<PictureMessages>, draft: Draft, sheet: FramedImage) {
  const { sprites, choices, result } = draft;
  const picked = sprites.find((box) => box === (choices.crop ?? result?.judgment.shownSprite));
  const onTap = (event: MouseEvent) => {
    const { x, y } = sheet.placeOf(event);
    const { width, height } = sheet.bounds;
    const gapPx = ({ left, top, right, bottom }: Box) =>
      Math.hypot(
        Math.max(left - x, 0, x - right) * width,
        Math.max(top - y, 0, y - bottom) * height,
      );
    draft.change({ crop: sprites.reduce((a, b) => (gapPx(b) < gapPx(a) ? b : a)) });
  };
  const radio = (box: Box, index: number) =>
    html`<input
      type="radio"
      class="unseen"
      name="sprite"
      aria-label=${text('sprite', { number: index + 1 })}
      .checked=${live(box === picked)}
      @change=${() => draft.change({ crop: box })}
    />`;
  return html`<fieldset class="sprites">
    <legend>${text('pickSprite')}</legend>
    ${sprites.map(radio)}
    <div class="checkered" data-repeats @click=${onTap}>
      ${sheet.render(undefined, picked && svg`<path class="picked" d=${outlineOf(withMargin(picked))} />`)}
    </div>
  </fieldset>`;
}
