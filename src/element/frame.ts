import { html, nothing, type ReactiveController } from 'lit';
import { button, renderFacts } from '../ui/controls.js';
import { ICON_NEW, ICON_PLAY } from '../ui/icons.js';
import { isActivation } from '../ui/keys.js';
import type { Ending } from './game.js';
import { openMenu } from './menu.js';
import type { Play, Texts } from './play.js';

const ICON_PAUSE = 'M9 5v14M15 5v14';
const ICON_MORE = 'M5 7h14M5 12h14M5 17h14';

/** A frame this wide, and this much wider than high, has its controls beside the board. */
const WIDE = { leastEm: 30, ratio: 1.15 };

/** What surrounds every board: status bar, controls, covers, the ending and the keyboard. */
export class Frame<P, S, M, T extends Texts> implements ReactiveController {
  readonly #play: Play<P, S, M, T>;
  #observer: ResizeObserver | undefined;
  #hadFocus = false;

  constructor(play: Play<P, S, M, T>) {
    this.#play = play;
    play.host.addController(this);
    play.layOut = () => this.arrange();
  }

  hostConnected(): void {
    // Changing the layout inside the observer would log a resize loop error.
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => this.arrange()));
    this.#observer.observe(this.#play.host);
    // Here, outside the shadow root, only focus that comes from elsewhere is heard.
    this.#play.host.addEventListener('focusin', this.#play.checkOtherTabs);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  hostUpdate(): void {
    this.#hadFocus = this.#play.board.hasFocus;
  }

  hostUpdated(): void {
    const { board, host, dialogs } = this.#play;
    const focused = host.shadowRoot?.activeElement;
    // A focused button that has gone would drop the keyboard to the top of the page.
    const isLost = this.#hadFocus && !dialogs.isOpen && (!focused || focused.closest('[inert]'));
    if (isLost) board.focus();
  }

  arrange(): void {
    const { host, presenter, board } = this.#play;
    const frame = host.shadowRoot?.querySelector<HTMLElement>('.frame');
    if (!frame) return;
    frame.style.setProperty('--aspect', String(presenter.aspect));
    const { clientWidth, clientHeight } = frame;
    const emPx = parseFloat(getComputedStyle(frame).fontSize);
    frame.classList.toggle(
      'wide',
      clientWidth >= WIDE.leastEm * emPx && clientWidth > WIDE.ratio * clientHeight,
    );
    board.surface.measure();
  }

  render() {
    const { board, dialogs, notices, hasControls, status, presenter, loader, text } = this.#play;
    const ending = status === 'ended' ? presenter.ending() : undefined;
    this.#labelBoard(ending);
    return html`<div class="reset">
      <div class="themed">
        <div
          class="frame"
          part="frame"
          @keydown=${this.#onKeyDown}
          @keyup=${(event: KeyboardEvent) => presenter.input.release?.(event)}
          @focusout=${() => presenter.input.release?.()}
          @click=${this.#focusOnClick}
        >
          ${notices.render(text('dismiss'))} ${hasControls ? this.#renderBar() : nothing}
          <div class="stage" part="board">${board.surface.canvas} ${this.#renderCover(ending)}</div>
          ${hasControls && loader.session ? this.#renderPanel(ending) : nothing}
        </div>
        <p id="hint" hidden>${text('boardHint')}</p>
        <p class="unseen" role="status">${ending ? this.#spell(ending) : this.#play.spoken}</p>
        ${dialogs.render()} ${board.theme.render()}
      </div>
    </div>`;
  }

  /** The name carries the position, because a braille display misses the live region. */
  #labelBoard(ending?: Ending): void {
    const { board, status, isCovered, presenter, text } = this.#play;
    let position = text(status === 'loading' ? 'loading' : 'pausedHint');
    if (ending) position = this.#spell(ending);
    else if (status !== 'loading' && !isCovered) position = presenter.position();
    const { canvas } = board.surface;
    canvas.tabIndex = 0;
    canvas.setAttribute('role', 'application');
    canvas.setAttribute('aria-describedby', 'hint');
    canvas.setAttribute('aria-label', `${text('name')}. ${position}`);
  }

  #renderBar() {
    const play = this.#play;
    const { text, isCovered, status } = play;
    return html`<div class="bar" part="status">
      ${renderFacts(play.loader.session ? play.presenter.stats() : [])}
      <div class="row">
        ${button({ label: text('newGame'), icon: ICON_NEW, onClick: () => void play.askToStartOver() })}
        ${button({
          label: text('pause'),
          icon: ICON_PAUSE,
          pressed: isCovered,
          disabled: status === 'ended' || status === 'loading',
          onClick: () => (isCovered ? play.resume() : play.pause()),
        })}
        ${button({ label: text('more'), icon: ICON_MORE, disabled: !play.loader.session, onClick: () => openMenu(play) })}
      </div>
    </div>`;
  }

  #renderCover(ending?: Ending) {
    const play = this.#play;
    const { text, hasControls } = play;
    if (play.status === 'loading') {
      return html`<div class="cover slow">
        <p>${text('loading')}</p>
        ${play.presenter.waiting?.()}
      </div>`;
    }
    if (play.isCovered) {
      const onClick = () => play.resume();
      return html`<div class="cover" @click=${onClick}>
        <p class="title">${text('paused')}</p>
        ${hasControls ? button({ label: text('resume'), icon: ICON_PLAY, look: 'primary', onClick }) : nothing}
      </div>`;
    }
    // Until then a drag scrolls the page, and the game would seem dead.
    if (!ending)
      return html`<p class="caption invitation" aria-hidden="true">${text('tapToPlay')}</p>`;
    if (hasControls) return nothing;
    return html`<p class="caption" part="ending"><b>${ending.title}</b> ${ending.text}</p>`;
  }

  #renderPanel(ending?: Ending) {
    const play = this.#play;
    return html`<div class="panel">
      <div class="controls" part="controls" ?inert=${Boolean(ending)}>
        ${play.presenter.controls()}
      </div>
      ${
        ending &&
        html`<div class="ending ${ending.isWin ? '' : 'lost'}" part="ending">
          <p><b class="title">${ending.title}</b> <small>${this.#assistance}</small></p>
          ${ending.text && html`<p>${ending.text}</p>`} ${renderFacts(ending.facts)}
          <div class="row">${ending.actions.map(button)}</div>
        </div>`
      }
    </div>`;
  }

  /** Says so if the game has helped the player. */
  get #assistance(): string {
    return this.#play.session.isAssisted ? this.#play.text('assisted') : '';
  }

  #spell({ title, text = '', facts }: Ending): string {
    const sentence = /[.!?。]$/.test(title) ? title : `${title}.`;
    const figures = facts.map(({ label, value }) => `${label}: ${value}.`);
    return [sentence, text, ...figures, this.#assistance].join(' ');
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // A game that has been scrolled away must not play on unseen.
    if (this.#play.board.loop.isOnScreen === false) return;
    if (isActivation(event) && event.target !== this.#play.board.surface.canvas) return;
    if (this.#pressPause(event) || this.#play.presenter.input.press(event)) event.preventDefault();
  };

  #pressPause(event: KeyboardEvent): boolean {
    const play = this.#play;
    const isEscape = event.key === 'Escape';
    if (event.repeat) return isEscape;
    const resumes = play.isCovered && (isEscape || isActivation(event));
    if (resumes) play.resume();
    else if (isEscape && play.status === 'playing') play.pause();
    else return false;
    return true;
  }

  /** After a click on a button, Space should play the game and not press that button again. */
  readonly #focusOnClick = {
    capture: true,
    handleEvent: ({ detail }: MouseEvent) => {
      if (detail > 0) this.#play.board.focus();
    },
  };
}
