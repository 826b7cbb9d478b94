import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { button } from './controls.js';
import { ICON_CLOSE } from './icons.js';

interface Content {
  title: string;
  body: () => unknown;
  onClose?: () => void;
}

/** One modal dialog at a time. Opening another takes the place of the first. */
export class Dialogs implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #text: (key: 'close' | 'cancel') => string;
  readonly #onToggle: ((isOpen: boolean) => void) | undefined;
  #content: Content | undefined;
  #shown: Content | undefined;

  constructor(
    host: ReactiveElement,
    text: (key: 'close' | 'cancel') => string,
    onToggle?: (isOpen: boolean) => void,
  ) {
    this.#host = host;
    this.#text = text;
    this.#onToggle = onToggle;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#content !== undefined;
  }

  /** `body` is drawn again whenever the element updates. */
  open(title: string, body: () => unknown, onClose?: () => void): void {
    this.#show({ title, body, onClose });
  }

  readonly close = (): void => {
    this.#element?.close();
    this.#show(undefined);
  };

  confirm({ title, text, action }: Record<'title' | 'text' | 'action', string>): Promise<boolean> {
    return new Promise((resolve) => {
      const agree = () => {
        resolve(true);
        this.close();
      };
      const body = () =>
        html`<p>${text}</p>
          <div class="actions">
            ${button({ label: this.#text('cancel'), look: 'plain', onClick: this.close })}
            ${button({ label: action, look: 'primary', onClick: agree })}
          </div>`;
      this.open(title, body, () => resolve(false));
    });
  }

  hostUpdated(): void {
    const dialog = this.#element;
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
    return html`<dialog
      part="dialog"
      aria-label=${content?.title ?? nothing}
      @close=${this.#onClosed}
      @pointerdown=${this.#closeOnBackdrop}
    >
      ${
        content &&
        html`<div class="heading">
            <h2 tabindex="-1">${content.title}</h2>
            ${button({ label: this.#text('close'), icon: ICON_CLOSE, look: 'bare', onClick: this.close })}
          </div>
          <div class="body" tabindex="0">${content.body()}</div>`
      }
    </dialog>`;
  }

  get #element(): HTMLDialogElement | null | undefined {
    return this.#host.hasUpdated ? this.#host.renderRoot.querySelector('dialog') : undefined;
  }

  #show(content: Content | undefined): void {
    const previous = this.#content;
    this.#content = content;
    previous?.onClose?.();
    if (!previous !== !content) this.#onToggle?.(content !== undefined);
    this.#host.requestUpdate();
  }

  /** The event comes late, and by then another dialog may have opened. */
  readonly #onClosed = (): void => {
    if (!this.#element?.open && this.#content === this.#shown) this.#show(undefined);
  };

  /** Only a click that began on the backdrop counts, not a drag that ends there. */
  readonly #closeOnBackdrop = ({ target }: Event): void => {
    const dialog = this.#element;
    if (dialog) dialog.onclick = target === dialog ? this.close : null;
  };
}
