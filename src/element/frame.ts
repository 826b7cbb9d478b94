import { html, nothing } from 'lit';
import { button, renderFacts, type Button } from '../ui/controls.js';
import { ICON_NEW, ICON_PLAY } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import type { Announcer } from './announcer.js';
import { askToStartOver, hasControls } from './common-controls.js';
import type { Ending, GameView, ViewContext } from './game-view.js';
import { Keyboard } from './keyboard.js';
import { openMenu } from './menu.js';
import type { Notices } from './notices.js';

const ICON_PAUSE = 'M9 5v14M15 5v14';
const ICON_MORE = 'M5 7h14M5 12h14M5 17h14';

/** What surrounds every board: the status bar, the controls, covers and the ending. */
export class Frame {
  readonly #context: ViewContext;
  readonly #view: GameView;
  readonly #notices: Notices;
  readonly #announcer: Announcer;
  readonly #keyboard: Keyboard;

  constructor(context: ViewContext, view: GameView, notices: Notices, announcer: Announcer) {
    this.#context = context;
    this.#view = view;
    this.#notices = notices;
    this.#announcer = announcer;
    this.#keyboard = new Keyboard(context, view.input);
  }

  render() {
    const { game, board, dialogs, text } = this.#context;
    const { canvas } = board.surface;
    const keyboard = this.#keyboard;
    const showsControls = hasControls(this.#context);
    const ending = game.status === 'ended' ? this.#view.ending() : undefined;
    canvas.tabIndex = 0;
    this.#announcer.labelBoard(canvas, ending);

    return html`<div class="reset">
      <div class="themed">
        <div
          class="frame"
          part="frame"
          ?data-bar=${showsControls}
          ?data-ending=${showsControls && Boolean(ending)}
          @keydown=${keyboard.onKeyDown}
          @keyup=${keyboard.onKeyUp}
          @focusout=${keyboard.onFocusOut}
          @click=${keyboard.onClick}
        >
          ${this.#notices.render(text('dismiss'))} ${showsControls ? this.#renderBar() : nothing}
          <div class="stage" part="board">${canvas} ${this.#renderCover(ending)}</div>
          ${showsControls && game.hasGame ? this.#renderPanel(ending) : nothing}
        </div>
        ${this.#announcer.render(ending)} ${dialogs.render()} ${board.theme.render()}
      </div>
    </div>`;
  }

  #renderBar() {
    const context = this.#context;
    const { game, text } = context;
    const buttons: Button[] = [
      { label: text('newGame'), icon: ICON_NEW, onClick: () => void askToStartOver(context) },
      {
        label: text('pause'),
        icon: ICON_PAUSE,
        pressed: game.isCovered,
        disabled: game.status === 'ended' || game.status === 'loading',
        onClick: () => game.dispatch({ type: game.isCovered ? 'resume' : 'pause' }),
      },
      {
        label: text('more'),
        icon: ICON_MORE,
        disabled: !game.hasGame,
        onClick: () => openMenu(context, this.#view),
      },
    ];
    return html`<div class="bar" part="status">
      ${renderFacts(game.hasGame ? this.#view.stats() : [])}
      <div class="row">${buttons.map(button)}</div>
    </div>`;
  }

  #renderCover(ending?: Ending) {
    const { game, text } = this.#context;
    if (game.status === 'loading') return this.#renderLoading();
    if (game.isCovered) return this.#renderPaused();
    // Until then a drag scrolls the page, and the game would seem dead.
    if (!ending)
      return html`<p class="caption invitation" aria-hidden="true">${text('tapToPlay')}</p>`;
    if (hasControls(this.#context)) return nothing;
    return html`<p class="caption" part="ending">
      <b>${liveText(ending.title)}</b> ${liveText(ending.text)}
    </p>`;
  }

  #renderLoading() {
    const { game, text } = this.#context;
    const { loadProgress } = game;
    const isSlow = loadProgress !== undefined;
    const onClick = () => game.dispatch({ type: 'cancel-loading' });
    if (game.hasFailed) {
      return html`<div class="cover">
        ${button({ label: text('tryAgain'), look: 'primary', onClick })}
      </div>`;
    }
    return html`<div class="cover slow">
      <p>${text('loading')}</p>
      ${isSlow ? html`<progress aria-label=${text('loading')} value=${loadProgress}></progress>` : nothing}
      ${isSlow && hasControls(this.#context) ? button({ label: text('cancel'), look: 'plain', onClick }) : nothing}
    </div>`;
  }

  #renderPaused() {
    const { game, text } = this.#context;
    const onClick = () => game.dispatch({ type: 'resume' });
    const resume: Button = { label: text('resume'), icon: ICON_PLAY, look: 'primary', onClick };
    return html`<div class="cover" @click=${onClick}>
      <p class="title">${text('paused')}</p>
      ${hasControls(this.#context) ? button(resume) : nothing}
    </div>`;
  }

  #renderPanel(ending?: Ending) {
    return html`<div class="panel">
      <div class="controls" part="controls" ?inert=${Boolean(ending)}>${this.#view.controls()}</div>
      ${ending && this.#renderEnding(ending)}
    </div>`;
  }

  #renderEnding(ending: Ending) {
    const { game, text } = this.#context;
    return html`<div class="ending ${ending.isWin ? '' : 'lost'}" part="ending">
      <p>
        <b class="title">${liveText(ending.title)}</b>
        <small>${liveText(game.session.isAssisted ? text('assisted') : '')}</small>
      </p>
      ${ending.text && html`<p>${liveText(ending.text)}</p>`} ${renderFacts(ending.facts)}
      <div class="row">${ending.actions.map(button)}</div>
    </div>`;
  }
}
