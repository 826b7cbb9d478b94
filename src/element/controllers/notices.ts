import { html, nothing, type ReactiveElement } from 'lit';
import { errorsFrom, GameError } from '../../core/errors.js';
import { isSetAside, isStorageFailure } from '../../storage/errors.js';
import { button } from '../../ui/controls.js';
import { ICON_CLOSE } from '../../ui/icons.js';
import type { Language } from '../../i18n/language.js';
import { liveText } from '../../ui/live-text.js';
import { emit, type GameErrorDetail } from '../events.js';

export const noticeMessages = { unexpected: 'Something went wrong: {cause}', dismiss: 'Dismiss' };

/** The errors that an element shows, and tells the page about. */
export class Notices {
  readonly #host: ReactiveElement;
  readonly #language: Language;
  /** A lasting one stays until it is mended or dismissed. Any other gives way to the next. */
  #shown: { error: GameError; isLasting: boolean }[] = [];

  constructor(host: ReactiveElement, language: Language) {
    this.#host = host;
    this.#language = language;
  }

  get latest(): GameErrorDetail | null {
    const error = this.#shown.at(-1)?.error;
    return error ? { code: error.code, message: this.explain(error).message } : null;
  }

  /** Any failure as a `GameError` in the element's language. */
  explain(failure: unknown): GameError {
    const { code, message, values } = asGameError(failure);
    const error = new GameError(code, '', values);
    error.message = this.#language.translateError(code, values) || message;
    return error;
  }

  /** A problem with storage lasts, and so does one of which the caller says so. */
  report(failure: unknown, lasts = false): void {
    const error = asGameError(failure);
    this.clear((shown, isLasting) => shown.message === error.message || (!isLasting && !lasts));
    this.#shown.push({ error, isLasting: lasts || isStorageFailure(error) || isSetAside(error) });
    emit(this.#host, 'game-error', this.latest!);
  }

  clear(isOver: (error: GameError, isLasting: boolean) => boolean): void {
    this.#shown = this.#shown.filter(({ error, isLasting }) => !isOver(error, isLasting));
    this.#host.requestUpdate();
  }

  render(dismissLabel: string) {
    if (this.#shown.length === 0) return nothing;
    const onClick = () => this.clear(() => true);
    return html`<div class="notice" part="notice">
      <div role="alert">
        ${this.#shown.map(({ error }) => html`<p>${liveText(this.explain(error).message)}</p>`)}
      </div>
      ${button({ label: dismissLabel, icon: ICON_CLOSE, look: 'bare', onClick })}
    </div>`;
  }
}

function asGameError(failure: unknown): GameError {
  if (failure instanceof GameError) return failure;
  return errorsFrom(noticeMessages)('unexpected', { cause: String(failure) });
}
