import type { ReactiveElement } from 'lit';
import { whileConnected } from './while-connected.js';

/** Hears of a file that is dropped on an element, or pasted while it has the keyboard. */
export function acceptFiles(
  host: ReactiveElement,
  isEnabled: () => boolean,
  onFile: (file: File) => void,
): void {
  const claim = (event: Event, data: DataTransfer | null): boolean => {
    // A part of a dialog may have taken the file for itself.
    if (event.defaultPrevented || !isEnabled() || !data?.types.includes('Files')) return false;
    event.preventDefault();
    return true;
  };
  const take = (event: Event, data: DataTransfer | null) => {
    const file = data?.files[0];
    if (file && claim(event, data)) onFile(file);
  };
  const onPaste = (event: ClipboardEvent) => {
    const focused = host.shadowRoot?.activeElement;
    // A spreadsheet copies a picture of its cells too, but a text field wants the text.
    const isForField = (event.composedPath()[0] as Element).matches?.('input, textarea');
    if (focused && !isForField) take(event, event.clipboardData);
  };
  whileConnected(host, (signal) => {
    host.addEventListener('dragover', (event) => claim(event, event.dataTransfer), { signal });
    host.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    // A paste goes to the document when the focused element is not a text field.
    host.ownerDocument.addEventListener('paste', onPaste, { signal });
  });
}
