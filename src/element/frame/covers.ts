// What lies over the board: a load, a pause, or a short caption.
import { html, nothing } from 'lit';
import { button, type Button } from '../../ui/controls.js';
import { ICON_PLAY } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { hasControls } from './common-controls.js';
import type { Ending, GameView, ViewContext } from '../game-view.js';
import { preferencesOf } from '../preferences.js';

export function renderCover(
  context: ViewContext,
  view: Pick<GameView, 'firstHint'>,
  /** An ending that no card shows. */
  ending?: Ending,
) {
  const { game, text } = context;
  if (game.status === 'loading') return renderLoading(context);
  if (game.isCovered) return renderPaused(context);
  if (ending) {
    return html`<p class="caption" part="ending">
      <b>${liveText(ending.title)}</b> ${liveText(ending.text)}
    </p>`;
  }
  if (game.status === 'ended') return nothing;
  const isFirstGame = game.status === 'ready' && !preferencesOf(game.session.view).hasPlayed;
  const hint = isFirstGame && hasControls(context) && view.firstHint?.();
  // Until the game has the focus a drag scrolls the page, and it would seem dead.
  return html`<p class="caption invitation" aria-hidden="true">${text('tapToPlay')}</p>
    ${hint ? html`<p class="caption hint" aria-hidden="true">${liveText(hint)}</p>` : nothing}`;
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
    ${hasControls(context) ? button(resume) : nothing}
  </div>`;
}
