import { html, nothing } from 'lit';
import { liveText } from '../../../ui/live-text.js';
import { t } from './messages.js';

/** What became of the hand-ins in a link or a pasted text. */
export interface Receipt {
  added: number;
  known: number;
  damaged: string[];
}

export const NO_RECEIPT: Receipt = { added: 0, known: 0, damaged: [] };

export function renderReceipt({ added, known, damaged }: Receipt) {
  const news = [
    added > 0 && t('handInsAdded', { count: added }),
    known > 0 && t('handInsKnown', { count: known }),
  ];
  const problem = html`<div class="notice">
    <p>${liveText(t('handInsDamaged', { count: damaged.length }))}</p>
    <ul>
      ${damaged.map((line) => html`<li><bdi translate="no">${line}</bdi></li>`)}
    </ul>
  </div>`;
  return html`<div class="receipt on-screen" role="status">
    <p>${liveText(news.filter(Boolean).join(' '))}</p>
    ${damaged.length > 0 ? problem : nothing}
  </div>`;
}
