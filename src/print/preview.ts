import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button } from '../ui/controls.js';
import type { DialogContext } from '../ui/dialogs.js';
import { inputField } from '../ui/fields.js';
import { ICON_BACK, ICON_FORWARD } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import type { printMessages } from './messages.js';
import { svgElement } from './printer.js';
import type { Page } from './sheet.js';

/** More pages than this get a slider. */
const PAGES_TO_LEAF_THROUGH = 12;

/** One of the pages, with the ways to the others. */
export function renderPreview(
  text: DialogContext<typeof printMessages>['text'],
  pages: Page[],
  index: number,
  onTurn: (index: number) => void,
) {
  const page = pages[index];
  const turn = (label: string, icon: string, step: number) =>
    button({
      label,
      icon,
      look: 'bare',
      repeats: true,
      disabled: !pages[index + step],
      onClick: () => onTurn(index + step),
    });
  const number = index + 1;
  const range = { type: 'range', min: 1, max: pages.length } as const;
  const onSlide = (value: string) => onTurn(Number(value) - 1);
  return html`<div class="form preview">
    <div class="sheet" role="img" aria-label=${text('preview')}>
      ${guard([page], () => page && svgElement(page('preview')))}
    </div>
    <div class="turner">
      ${turn(text('previousPage'), ICON_BACK, -1)}
      <p class="note" role="status">${liveText(text('pageCount', { count: pages.length }))}</p>
      ${turn(text('nextPage'), ICON_FORWARD, 1)}
      <span class="unseen" aria-live="polite">${liveText(text('pageNumber', { number }))}</span>
    </div>
    ${pages.length > PAGES_TO_LEAF_THROUGH ? inputField(text('pageNumber', { number }), number, onSlide, range) : nothing}
  </div>`;
}
