import { html, nothing } from 'lit';
import { button, icon, renderFacts } from '../../ui/controls.js';
import { ICON_STAR } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import type { FullEnding, ViewContext } from '../game-view.js';

const MOST_STARS = 3;

export function renderEnding({ text }: ViewContext, ending: FullEnding) {
  const { stars, isNewBest, isAssisted, isWin } = ending;
  const [next, ...others] = ending.actions;
  const badge = (words: string, kind = '') => html`<small class=${kind}>${liveText(words)}</small>`;
  const star = (_: unknown, index: number) =>
    html`<span class=${index < stars ? 'earned' : ''}>${icon(ICON_STAR)}</span>`;
  return html`<div
    class="ending ${isWin ? '' : 'lost'} ${isWin || isNewBest ? 'proud' : ''}"
    part="ending"
  >
    <div class="stars" role="img" aria-label=${text('stars', { count: stars })}>
      ${Array.from({ length: MOST_STARS }, star)}
    </div>
    <p>
      <b class="title">${liveText(ending.title)}</b>
      ${isNewBest ? badge(text('newBest'), 'best') : nothing}
      ${isAssisted ? badge(text('assisted')) : nothing}
    </p>
    ${ending.text && html`<p>${liveText(ending.text)}</p>`}
    ${ending.facts.length > 0 ? renderFacts(ending.facts) : nothing}
    <slot name="next"
      >${next && button({ ...next, preview: ending.preview, look: 'primary' })}</slot
    >
    <div class="row">
      <slot name="ending"></slot>
      ${others.map((action) => button({ ...action, icon: undefined, look: 'plain' }))}
    </div>
  </div>`;
}
