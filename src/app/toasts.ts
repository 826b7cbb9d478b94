import { html, nothing } from 'lit';
import { button } from '../ui/controls.js';
import { ICON_CLOSE } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import { t } from './text.js';

const NEWS_MS = 5000;

/** One short message over the page. News goes by itself, and a problem stays until dismissed. */
export class Toasts {
  readonly #onChange: () => void;
  #news = '';
  #problem = '';
  #timer: number | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  say(news: string): void {
    this.#show(news, '');
    this.#timer = setTimeout(this.clear, NEWS_MS);
  }

  warn(problem: string): void {
    this.#show('', problem);
  }

  readonly clear = (): void => this.#show('', '');

  render() {
    const dismiss = button({
      label: t('Dismiss'),
      icon: ICON_CLOSE,
      look: 'bare',
      onClick: this.clear,
    });
    return html`<div class="toasts">
      <div role="status">${this.#news && html`<p class="news">${liveText(this.#news)}</p>`}</div>
      ${
        this.#problem
          ? html`<div class="notice">
              <p role="alert">${liveText(this.#problem)}</p>
              ${dismiss}
            </div>`
          : nothing
      }
    </div>`;
  }

  #show(news: string, problem: string): void {
    clearTimeout(this.#timer);
    this.#news = news;
    this.#problem = problem;
    this.#onChange();
  }
}
