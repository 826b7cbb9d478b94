import { html, type CSSResult, type ReactiveController, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Emitter } from '../core/emitter.js';
import type { Translate } from '../i18n/messages.js';
import { button } from './controls.js';
import { ICON_BACK, ICON_CLOSE } from './icons.js';
import { liveText } from './live-text.js';

/** A function lets the title follow a change of language. */
type Title = string | (() => string);

interface Sheet {
  title: Title;
  body: () => unknown;
  onClose?: () => void;
}

interface DialogOptions {
  text: (key: 'close' | 'cancel') => string;
  /** Called when the first dialog opens. What it returns is called when the last one closes. */
  whileOpen?: () => (() => void) | void;
}

/** Tells of each sheet that opens on the page, so that the app's Back can close it. */
export const dialogOpenings = new Emitter<Dialogs>();

/** An element's modal sheets, one over another. */
export class Dialogs implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #text: DialogOptions['text'];
  readonly #whileOpen: DialogOptions['whileOpen'];
  #afterLast: (() => void) | void = undefined;
  /** The topmost is the last. */
  #sheets: Sheet[] = [];
  /** The same, as of the last rendering. */
  #shown: Sheet[] = [];
  /** What had the focus before the present rendering. */
  #focused: Element | null | undefined;
  /** Counts the requests, so that a dialog whose code comes late does not replace a newer one. */
  #requestCount = 0;

  constructor(host: ReactiveElement, { text, whileOpen }: DialogOptions) {
    this.#host = host;
    this.#text = text;
    this.#whileOpen = whileOpen;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#sheets.length > 0;
  }

  /** Takes the place of the topmost sheet. `body` is drawn again whenever the element updates. */
  open(title: Title, body: () => unknown, onClose?: () => void): void {
    this.#change([...this.#sheets.slice(0, -1), { title, body, onClose }]);
  }

  /** The sheet beneath stays as it is, with what has been entered in it. */
  openOver(title: Title, body: () => unknown, onClose?: () => void): void {
    this.#change([...this.#sheets, { title, body, onClose }]);
  }

  /** Waits for a dialog's code. Gives nothing if another dialog has opened or closed meanwhile. */
  async waitFor<Module>(importing: Promise<Module>): Promise<Module | undefined> {
    const request = ++this.#requestCount;
    const [outcome] = await Promise.allSettled([importing]);
    if (request !== this.#requestCount || !this.#host.isConnected) return undefined;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  /** Adds the styles that came with code that was loaded later, each only once. */
  addStyles(...styles: CSSResult[]): void {
    const root = this.#host.shadowRoot!;
    for (const { styleSheet } of styles) {
      if (root.adoptedStyleSheets.includes(styleSheet!)) continue;
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet!];
    }
  }

  /** Draws the open dialog again. */
  readonly refresh = (): void => this.#host.requestUpdate();

  /** Closes the topmost sheet. */
  readonly back = (): void => this.#closeFrom(Math.max(0, this.#sheets.length - 1));

  /** Closes every sheet. */
  readonly close = (): void => this.#closeFrom(0);

  /** Either answer closes the question alone. */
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
        this.back();
      };
      const body = () =>
        html`${text && html`<p>${liveText(text)}</p>`}
          <div class="actions">
            ${button({ label: this.#text('cancel'), look: 'plain', onClick: this.back })}
            ${button({ label: action, look: 'primary', onClick: agree })}
          </div>`;
      this.openOver(title, body, () => resolve(false));
    });
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    for (const [depth, dialog] of this.#elements.entries()) {
      const sheet = this.#sheets[depth];
      // Firefox 115 has no `:has()`.
      dialog.toggleAttribute('data-roomy', dialog.querySelector('.roomy') !== null);
      if (!sheet || sheet === this.#shown[depth] || !dialog.isConnected) continue;
      if (!dialog.open) dialog.showModal();
      dialog.querySelector('h2')?.focus();
    }
    // The focused control has gone, as Cancel does when the work is done.
    if (this.#focused?.isConnected === false && document.activeElement === document.body)
      this.#elements.at(-1)?.querySelector('h2')?.focus();
    this.#shown = this.#sheets;
  }

  hostDisconnected(): void {
    this.#afterLast = undefined;
    this.close();
  }

  render() {
    return this.#sheets.map((sheet, depth) => {
      const title = typeof sheet.title === 'function' ? sheet.title() : sheet.title;
      // Closing a sheet that lies over another leads back to that one.
      const icon = depth > 0 ? ICON_BACK : ICON_CLOSE;
      const content = html`<div class="heading ${depth > 0 ? 'nested' : ''}">
          <h2 tabindex="-1">${liveText(title)}</h2>
          ${button({ label: this.#text('close'), icon, look: 'bare', onClick: this.back })}
        </div>
        <div class="body">${sheet.body()}</div>`;
      // Keyed, so that a sheet does not take over the scroll position and the folds of the last.
      return html`<dialog
        part="dialog"
        aria-label=${title}
        @close=${() => this.#onClosed(depth)}
        @pointerdown=${this.#closeOnBackdrop}
      >
        ${keyed(sheet, content)}
      </dialog>`;
    });
  }

  get #elements(): HTMLDialogElement[] {
    return [...(this.#host.shadowRoot?.querySelectorAll('dialog') ?? [])];
  }

  #closeFrom(depth: number): void {
    // Unlike removing it, closing a dialog gives the focus back.
    for (const dialog of this.#elements.slice(depth).reverse()) dialog.close();
    this.#change(this.#sheets.slice(0, depth));
  }

  #change(sheets: Sheet[]): void {
    const previous = this.#sheets;
    this.#sheets = sheets;
    this.#requestCount++;
    for (const sheet of previous) if (!sheets.includes(sheet)) sheet.onClose?.();
    if (sheets.length > previous.length) {
      if (previous.length === 0) this.#afterLast = this.#whileOpen?.();
      dialogOpenings.emit(this);
    }
    if (previous.length > 0 && sheets.length === 0) this.#afterLast?.();
    this.#host.requestUpdate();
  }

  /** The event comes late, and by then another sheet may have opened. */
  #onClosed(depth: number): void {
    const sheet = this.#sheets[depth];
    if (sheet && sheet === this.#shown[depth] && !this.#elements[depth]?.open)
      this.#closeFrom(depth);
  }

  /** Only a click that began on the backdrop counts, not a drag that ends there. */
  readonly #closeOnBackdrop = ({ target, currentTarget }: Event): void => {
    (currentTarget as HTMLElement).onclick = target === currentTarget ? this.back : null;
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
