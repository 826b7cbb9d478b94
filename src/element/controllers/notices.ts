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
  #errors: GameError[] = [];
  /** The last failure of one action, as opposed to a problem that lasts. */
  #passing: GameError | undefined;

  constructor(host: ReactiveElement, language: Language) {
    this.#host = host;
    this.#language = language;
  }

  get latest(): GameErrorDetail | null {
    const error = this.#errors.at(-1);
    return error ? { code: error.code, message: this.explain(error).message } : null;
  }

  /** Any failure as a `GameError` in the element's language. */
  explain(failure: unknown): GameError {
    const { code, message, values } = asGameError(failure);
    const error = new GameError(code, '', values);
    error.message = this.#language.translate(code, values) || message;
    return error;
  }

  /** A failure takes the place of the last one. A problem with storage stays beside it. */
  report(failure: unknown): void {
    const error = asGameError(failure);
    this.clear((shown) => shown === this.#passing);
    if (!isStorageFailure(error) && !isSetAside(error)) this.#passing = error;
    this.reportLasting(error);
  }

  /** For a problem that stays on show until it is mended or dismissed. */
  reportLasting(error: GameError): void {
    this.clear((shown) => shown.message === error.message);
    this.#errors.push(error);
    emit(this.#host, 'game-error', this.latest!);
  }

  clear(isOver: (error: GameError) => boolean): void {
    this.#errors = this.#errors.filter((error) => !isOver(error));
    this.#host.requestUpdate();
  }

  render(dismissLabel: string) {
    if (this.#errors.length === 0) return nothing;
    const onClick = () => this.clear(() => true);
    return html`<div class="notice" part="notice">
      <div role="alert">
        ${this.#errors.map((error) => html`<p>${liveText(this.explain(error).message)}</p>`)}
      </div>
      ${button({ label: dismissLabel, icon: ICON_CLOSE, look: 'bare', onClick })}
    </div>`;
  }
}

function asGameError(failure: unknown): GameError {
  if (failure instanceof GameError) return failure;
  return errorsFrom(noticeMessages)('unexpected', { cause: String(failure) });
}
