import { html } from 'lit';

/** Each drawing fills a square of 60 units. */
export function renderArt(drawing: unknown) {
  return html`<svg class="art" viewBox="0 0 60 60" aria-hidden="true">${drawing}</svg>`;
}
