import { html, nothing } from 'lit';
import { clamp } from '../../../core/checks.js';
import type { Translate } from '../../../i18n/messages.js';
import { usualPaper } from '../../../print/sheet.js';
import { checkField, choiceField, inputField } from '../../../ui/fields.js';
import { trim } from '../../model/cells.js';
import { resize } from '../../convert/grid-size.js';
import type { PictureMessages } from '../../messages.js';
import { countByColor, MAX_COLORS, MAX_SIDE_CELLS, type Picture } from '../../model/picture.js';
import { nameOfColor } from '../../model/color-names.js';
import { fullSizePages } from '../../print/worksheets.js';
import type { Draft } from './draft.js';

/** Each has about twice the cells of the one before. */
const DETAILS = { easy: 0.68, medium: 1, detailed: 1.45 };
type Detail = keyof typeof DETAILS;

/** How many cells there would be to color at another width, and on how many pages they would print. */
function estimate(picture: Picture, columns: number) {
  const scale = resize(picture, columns).columns / picture.columns;
  const printed = trim(picture);
  const size = {
    columns: Math.ceil(scale * printed.columns),
    rows: Math.ceil(scale * printed.rows),
  };
  const cells = scale ** 2 * countByColor(picture).reduce((sum, count) => sum + count);
  return {
    cells: Math.round(scale === 1 ? cells : Number(cells.toPrecision(2))),
    pages: fullSizePages({ ...picture, ...size }, usualPaper(), nameOfColor),
  };
}

/** Pixel art has one true size, and so no such choice. */
export function detailField(text: Translate<PictureMessages>, draft: Draft) {
  const { result, usualColumns, judgment, choices } = draft;
  if (!result || !usualColumns || judgment?.kind === 'pixels') return nothing;
  const columnsOf = (detail: Detail) =>
    clamp(Math.round(DETAILS[detail] * usualColumns), 1, MAX_SIDE_CELLS);
  const details = Object.keys(DETAILS) as Detail[];
  const chosen = choices.columns
    ? details.find((each) => columnsOf(each) === choices.columns)
    : 'medium';
  return html`<div class="details">
    ${choiceField(
      text('detail'),
      details.map((detail): [Detail, string] => [detail, text(detail)]),
      chosen ?? '',
      (detail) =>
        void draft.change({ columns: detail === 'medium' ? undefined : columnsOf(detail) }),
      (detail) => {
        const { cells, pages } = estimate(result.picture, columnsOf(detail));
        return html`<span class="note"
          >${text('cellCount', { count: cells })}<br />${text('pageCount', { count: pages })}</span
        >`;
      },
    )}
  </div>`;
}

export function sizeSliders(text: Translate<PictureMessages>, draft: Draft) {
  const { choices, result } = draft;
  const columns = choices.columns ?? result?.picture.columns;
  const colors = choices.colors ?? result?.picture.palette.length;
  const slider = (name: 'columns' | 'colors', label: string, value = 0, min: number, max: number) =>
    inputField(label, value, (moved) => void draft.change({ [name]: Number(moved) }), {
      type: 'range',
      min,
      max,
    });
  const isAutomatic = !choices.columns && !choices.colors;
  return html`
    ${slider('columns', text('cellsAcross', { count: columns ?? '…' }), columns, 1, MAX_SIDE_CELLS)}
    ${choices.palette ? nothing : slider('colors', text('colorCount', { count: colors ?? '…' }), colors, 2, MAX_COLORS)}
    ${checkField(text('automatic'), isAutomatic, (isOn) => void draft.change(isOn ? { columns: undefined, colors: undefined } : { columns }))}
  `;
}
