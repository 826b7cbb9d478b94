import { html, nothing, type CSSResult, type ReactiveController, type ReactiveElement } from 'lit';
import { Emitter } from '../core/emitter.js';
import type { Translate } from '../i18n/messages.js';
import { button } from './controls.js';
import { ICON_CLOSE } from './icons.js';
import { liveText } from './live-text.js';

/** A function lets the title follow a change of language. */
type Title = string | (() => string);

interface Content {
  title: Title;
  body: () => unknown;
  onClose?: () => void;
}

interface DialogOptions {
  text: (key: 'close' | 'cancel') => string;
  /** Called when the first dialog opens. What it returns is called when the last one closes. */
  whileOpen?: () => (() => void) | void;
}

/** Tells of each set of dialogs on the page as it opens, so that the app's Back can close it. */
export const dialogOpenings = new Emitter<Dialogs>();

/** One modal dialog at a time. Opening another takes the place of the first. */
export class Dialogs implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #text: DialogOptions['text'];
  readonly #whileOpen: DialogOptions['whileOpen'];
  #afterLast: (() => void) | void = undefined;
  #content: Content | undefined;
  #shown: Content | undefined;
  /** Counts the requests, so that a dialog whose code comes late does not replace a newer one. */
  #requestCount = 0;

  constructor(host: ReactiveElement, { text, whileOpen }: DialogOptions) {
    this.#host = host;
    this.#text = text;
    this.#whileOpen = whileOpen;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#content !== undefined;
  }

  /** `body` is drawn again whenever the element updates. */
  open(title: Title, body: () => unknown, onClose?: () => void): void {
    this.#show({ title, body, onClose });
  }

  /** Waits for a dialog's code. Gives nothing if another dialog has opened or closed meanwhile. */
  async waitFor<Module>(importing: Promise<Module>): Promise<Module | undefined> {
    const request = ++this.#requestCount;
    const [outcome] = await Promise.allSettled([importing]);
    if (request !== this.#requestCount || !this.#host.isConnected) return undefined;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  /** Adds the styles that came with a dialog's code. */
  addStyles(...styles: CSSResult[]): void {
    const root = this.#host.shadowRoot!;
    const sheets = styles.map(({ styleSheet }) => styleSheet!);
    root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
  }

  /** Draws the open dialog again. */
  readonly refresh = (): void => this.#host.requestUpdate();

  readonly close = (): void => {
    this.#element?.close();
    this.#show(undefined);
  };

  confirm({
    title,
    text,
    action,
  }: {
    title: string;
    text?: string;
    action: string;
  }): Promise<boolean> {
    return new Promise((resolve) => {
      const agree = () => {
        resolve(true);
        this.close();
      };
      const body = () =>
        html`${text && html`<p>${liveText(text)}</p>`}
          <div class="actions">
            ${button({ label: this.#text('cancel'), look: 'plain', onClick: this.close })}
            ${button({ label: action, look: 'primary', onClick: agree })}
          </div>`;
      this.open(title, body, () => resolve(false));
    });
  }

  hostUpdated(): void {
    const dialog = this.#element;
    // Firefox 115 has no `:has()`.
    dialog?.toggleAttribute('data-roomy', dialog.querySelector('.roomy') !== null);
    if (this.#content && this.#content !== this.#shown && dialog?.isConnected) {
      if (!dialog.open) dialog.showModal();
      dialog.querySelector('h2')?.focus();
    }
    this.#shown = this.#content;
  }

  hostDisconnected(): void {
    this.#element?.close();
    this.#content?.onClose?.();
    this.#content = undefined;
    this.#host.requestUpdate();
  }

  render() {
    const content = this.#content;
    const title = typeof content?.title === 'function' ? content.title() : content?.title;
    return html`<dialog
      part="dialog"
      aria-label=${title ?? nothing}
      @close=${this.#onClosed}
      @pointerdown=${this.#closeOnBackdrop}
    >
      ${
        content &&
        html`<div class="heading">
            <h2 tabindex="-1">${liveText(title)}</h2>
            ${button({ label: this.#text('close'), icon: ICON_CLOSE, look: 'bare', onClick: this.close })}
          </div>
          <div class="body" tabindex="0">${content.body()}</div>`
      }
    </dialog>`;
  }

  get #element(): HTMLDialogElement | null | undefined {
    return this.#host.shadowRoot?.querySelector('dialog');
  }

  #show(content: Content | undefined): void {
    const previous = this.#content;
    this.#content = content;
    this.#requestCount++;
    previous?.onClose?.();
    if (content && !previous) {
      this.#afterLast = this.#whileOpen?.();
      dialogOpenings.emit(this);
    }
    if (previous && !content) this.#afterLast?.();
    this.#host.requestUpdate();
  }

  /** The event comes late, and by then another dialog may have opened. */
  readonly #onClosed = (): void => {
    if (this.#content && this.#content === this.#shown && !this.#element?.open)
      this.#show(undefined);
  };

  /** Only a click that began on the backdrop counts, not a drag that ends there. */
  readonly #closeOnBackdrop = ({ target }: Event): void => {
    const dialog = this.#element;
    if (dialog) dialog.onclick = target === dialog ? this.close : null;
  };
}

export interface ErrorReporter {
  /** Any failure in the element's language. */
  explain(failure: unknown): Error;
  /** Shows it, and tells the page. */
  report(failure: unknown): void;
}

/** What a dialog needs of the element or page that shows it. */
export interface DialogContext<Texts> {
  dialogs: Dialogs;
  errors: ErrorReporter;
  text: Translate<Texts>;
}
