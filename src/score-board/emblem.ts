import { html } from 'lit';
import { artOf } from '../games/looks.js';
import { icon } from '../ui/controls.js';
import { ICON_STAR } from '../ui/icons.js';

/** A game's art, or a star for a site's own game. */
export function renderEmblem(game: string) {
  const art = artOf(game);
  return html`<span class="emblem" data-game=${game} aria-hidden="true"
    >${art ? html`<svg viewBox="0 0 60 60">${art}</svg>` : icon(ICON_STAR)}</span
  >`;
}
