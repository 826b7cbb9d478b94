import { html, nothing, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Emitter } from '../../core/emitter.js';
import type { GameError } from '../../core/errors.js';
import { explainError } from '../../i18n/page-text.js';
import { button } from '../../ui/controls.js';
import { ICON_CLOSE } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { t } from './messages.js';

const NEWS_MS = 5000;

export interface Toast {
  /** News goes by itself, and a problem stays until it is dismissed. */
  kind: 'news' | 'problem';
  /** A function lets the text wait for the player's language. */
  text: string | (() => string);
}

/** Asks the app to show a toast. */
export function sendToast(source: EventTarget, toast: Toast): void {
  source.dispatchEvent(new CustomEvent('toast', { detail: toast, bubbles: true, composed: true }));
}

/** One short message over the page. */
export class Toasts {
  readonly #host: ReactiveElement;
  #toast: Toast | undefined;
  #isLastingDismissed = false;
  #timer: number | undefined;

  /** `lastingChanges` tells when the problem that is given to `render` comes or goes. */
  constructor(host: ReactiveElement, lastingChanges: Emitter) {
    this.#host = host;
    lastingChanges.subscribe(() => (this.#isLastingDismissed = false));
    host.addEventListener('toast', (event) => this.show((event as CustomEvent<Toast>).detail));
  }

  show(toast?: Toast): void {
    clearTimeout(this.#timer);
    this.#toast = toast;
    if (toast?.kind === 'news') this.#timer = setTimeout(() => this.show(), NEWS_MS);
    this.#host.requestUpdate();
  }

  /** `lasting` is a problem that shows for as long as it lasts, unless it is dismissed. */
  render(lasting: GameError | undefined) {
    const { kind, text } = this.#toast ?? {};
    const words = typeof text === 'function' ? text() : text;
    const isShown = lasting && !this.#isLastingDismissed;
    const problem = kind === 'problem' ? words : isShown && explainError(lasting);
    const dismiss = () => {
      if (kind !== 'problem') this.#isLastingDismissed = true;
      this.show();
    };
    const notice = html`<div class="notice">
      <p role="alert">${liveText(problem || '')}</p>
      ${button({ label: t('dismiss'), icon: ICON_CLOSE, look: 'bare', onClick: dismiss })}
    </div>`;
    // Keyed, so that the same news is spoken again.
    const news = keyed(this.#toast, html`<p class="news">${liveText(words)}</p>`);
    return html`<div class="toasts">
      <div role="status">${kind === 'news' ? news : nothing}</div>
      ${problem ? notice : nothing}
    </div>`;
  }
}
