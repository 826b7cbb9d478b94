import { html } from 'lit';
import { checkField } from '../../ui/fields.js';
import { liveText } from '../../ui/live-text.js';
import type { Picture } from '../model/picture.js';
import type { Subject } from './sheets.js';

export interface CoarseOffer {
  isOn: boolean;
  /** The grid that is printed, and the size of its cells. */
  grid: Picture;
  cellMm: number;
  /** What is wrong with cells of this size. */
  warning: (value: number) => string;
}

/** The choice of fewer and larger cells, for a picture that is too fine for a child. */
export function coarseField(subject: Subject, offer: CoarseOffer, onChange: () => void) {
  const { text } = subject;
  const { columns, rows } = offer.grid;
  const value = Math.floor(10 * offer.cellMm + 1e-6) / 10;
  const onCoarse = (isOn: boolean) => {
    subject.printing = { ...subject.printing, coarse: isOn ? 'on' : 'off' };
    onChange();
  };
  const outcome = `${text('gridSize', { columns, rows })} · ${text('millimetres', { value })}`;
  return html`<div>
    ${checkField(text('coarser'), offer.isOn, onCoarse)}
    <p class="note">${liveText(offer.isOn ? outcome : offer.warning(value))}</p>
  </div>`;
}
