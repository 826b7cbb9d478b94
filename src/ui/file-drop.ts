import type { ReactiveController, ReactiveElement } from 'lit';

/** Hears of a file that is dropped on an element, or pasted while it has the keyboard. */
export class FileDrop implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isEnabled: () => boolean;
  readonly #onFile: (file: File) => void;
  #listening: AbortController | undefined;

  constructor(host: ReactiveElement, isEnabled: () => boolean, onFile: (file: File) => void) {
    this.#host = host;
    this.#isEnabled = isEnabled;
    this.#onFile = onFile;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const { signal } = (this.#listening = new AbortController());
    host.addEventListener('dragover', (event) => this.#claim(event, event.dataTransfer), {
      signal,
    });
    host.addEventListener('drop', (event) => this.#take(event, event.dataTransfer), { signal });
    // A paste goes to the document when the focused element is not a text field.
    const onPaste = (event: ClipboardEvent) => {
      if (host.shadowRoot?.activeElement) this.#take(event, event.clipboardData);
    };
    host.ownerDocument.addEventListener('paste', onPaste, { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  #claim(event: Event, data: DataTransfer | null): boolean {
    // A spreadsheet copies a picture of its cells too, but a text field wants the text.
    const isForField =
      event.type === 'paste' && (event.composedPath()[0] as Element).matches?.('input, textarea');
    // A part of a dialog may have taken the file for itself.
    const isWanted =
      !isForField && !event.defaultPrevented && this.#isEnabled() && data?.types.includes('Files');
    if (isWanted) event.preventDefault();
    return Boolean(isWanted);
  }

  #take(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    if (file && this.#claim(event, data)) this.#onFile(file);
  }
}
