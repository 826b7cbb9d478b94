import { html, nothing } from 'lit';
import type { Translate } from '../../../i18n/messages.js';
import type { UprightPaper } from '../../../print/sheet.js';
import { checkField, choiceField, inputField } from '../../../ui/fields.js';
import { liveText } from '../../../ui/live-text.js';
import type { PictureMessages } from '../../messages.js';
import { nameOfColor } from '../../model/color-names.js';
import { MAX_COLORS, MAX_SIDE_CELLS, type NamedColor } from '../../model/picture.js';
import { fullSizePages } from '../../print/worksheets.js';
import { DETAILS, type Detail, type Draft } from './draft.js';

const UNKNOWN = '…';

/** Pixel art has one true size, and so no such choice. */
export function detailField(text: Translate<PictureMessages>, draft: Draft, paper: UprightPaper) {
  const { result, sizes, choices } = draft;
  if (!result || result.judgment.kind === 'pixels') return nothing;
  const nameOf = (entry: NamedColor) => nameOfColor(entry, text);
  const counts = (detail: Detail) => {
    const size = sizes[detail];
    const pages = size ? fullSizePages(size.trimmed, paper, nameOf) : UNKNOWN;
    return html`<span class="note"
      >${liveText(text('cellCount', { count: size?.cellCount ?? UNKNOWN }))}<br />${liveText(text('pageCount', { count: pages }))}</span
    >`;
  };
  return html`<div class="details">
    ${choiceField(
      text('detail'),
      DETAILS.map((detail): [Detail, string] => [detail, text(detail)]),
      choices.columns ? '' : draft.detail,
      (detail) => draft.chooseDetail(detail),
      counts,
    )}
  </div>`;
}

export function sizeSliders(text: Translate<PictureMessages>, draft: Draft) {
  const { choices, result } = draft;
  const columns = choices.columns ?? result?.picture.columns;
  const colors = choices.colors ?? result?.picture.palette.length;
  const slider = (name: 'columns' | 'colors', label: string, value = 0, min: number, max: number) =>
    inputField(label, value, (moved) => draft.change({ [name]: Number(moved) }), {
      type: 'range',
      min,
      max,
    });
  const isWholeBox = choices.palette && choices.palette.length <= MAX_COLORS;
  const isAutomatic = !choices.columns && !choices.colors;
  return html`
    ${slider('columns', text('cellsAcross', { count: columns ?? UNKNOWN }), columns, 1, MAX_SIDE_CELLS)}
    ${isWholeBox ? nothing : slider('colors', text('colorCount', { count: colors ?? UNKNOWN }), colors, 2, MAX_COLORS)}
    ${checkField(text('automatic'), isAutomatic, (isOn) => draft.change(isOn ? { columns: undefined, colors: undefined } : { columns }))}
  `;
}
