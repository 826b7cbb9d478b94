// What lies over the board: a load, a pause, or an ending's caption.
import { html, nothing } from 'lit';
import { button, type Button } from '../../ui/controls.js';
import { ICON_PLAY } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { hasControls } from './common-controls.js';
import type { Ending, ViewContext } from '../game-view.js';

/** An `ending` is given only when its card is not shown, and then appears as a caption. */
export function renderCover(context: ViewContext, ending?: Ending) {
  const { game } = context;
  if (game.status === 'loading') return renderLoading(context);
  if (game.isCovered) return renderPaused(context);
  if (!ending) return nothing;
  return html`<p class="caption" part="ending">
    <b>${liveText(ending.title)}</b> ${liveText(ending.text)}
  </p>`;
}

function renderLoading(context: ViewContext) {
  const { game, text } = context;
  const { loadProgress } = game;
  const isSlow = loadProgress !== undefined;
  const onClick = () => game.dispatch({ type: 'cancel-loading' });
  if (game.hasFailed)
    return html`<div class="cover">
      ${button({ label: text('tryAgain'), look: 'primary', onClick })}
    </div>`;
  return html`<div class="cover slow">
    <p>${text('loading')}</p>
    ${isSlow ? html`<progress aria-label=${text('loading')} value=${loadProgress}></progress>` : nothing}
    ${isSlow && hasControls(context) ? button({ label: text('cancel'), look: 'plain', onClick }) : nothing}
  </div>`;
}

function renderPaused(context: ViewContext) {
  const { game, text } = context;
  const onClick = () => game.dispatch({ type: 'resume' });
  const resume: Button = { label: text('resume'), icon: ICON_PLAY, look: 'primary', onClick };
  return html`<div class="cover" @click=${onClick}>
    <p class="title">${text('paused')}</p>
    ${button(resume)}
  </div>`;
}
