import { html, nothing, type ReactiveElement } from 'lit';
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
export class ToastEvent extends CustomEvent<Toast> {
  constructor(toast: Toast) {
    super('toast', { detail: toast, bubbles: true, composed: true });
  }
}

/** One short message over the page. */
export class Toasts {
  readonly #host: ReactiveElement;
  #toast: Toast | undefined;
  #timer: number | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addEventListener('toast', (event) => this.show((event as ToastEvent).detail));
  }

  show(toast?: Toast): void {
    clearTimeout(this.#timer);
    this.#toast = toast;
    if (toast?.kind === 'news') this.#timer = setTimeout(() => this.show(), NEWS_MS);
    this.#host.requestUpdate();
  }

  render() {
    const { kind, text } = this.#toast ?? {};
    const words = liveText(typeof text === 'function' ? text() : text);
    const dismiss = button({
      label: t('dismiss'),
      icon: ICON_CLOSE,
      look: 'bare',
      onClick: () => this.show(),
    });
    const problem = html`<div class="notice">
      <p role="alert">${words}</p>
      ${dismiss}
    </div>`;
    return html`<div class="toasts">
      <div role="status">${kind === 'news' ? html`<p class="news">${words}</p>` : nothing}</div>
      ${kind === 'problem' ? problem : nothing}
    </div>`;
  }
}
