import type { ReactiveElement } from 'lit';
import { whileConnected } from './while-connected.js';

/** A listener for `dragover`, `drop` and `paste` that takes a file away from the browser. */
export function fileListener(isEnabled: () => boolean, onFile: (file: File) => void) {
  return (event: DragEvent | ClipboardEvent): void => {
    const isPaste = 'clipboardData' in event;
    const data = isPaste ? event.clipboardData : event.dataTransfer;
    // A spreadsheet copies a picture of its cells too, but a text field wants the text.
    if (isPaste && (event.composedPath()[0] as Element).matches?.('input, textarea')) return;
    // A dialog may have taken the file for itself.
    if (event.defaultPrevented || !isEnabled() || !data?.types.includes('Files')) return;
    event.preventDefault();
    if (data.files[0] && event.type !== 'dragover') onFile(data.files[0]);
  };
}

/** Hears of a file that is dropped on an element, or pasted while it has the keyboard. */
export function acceptFiles(
  host: ReactiveElement,
  isEnabled: () => boolean,
  onFile: (file: File) => void,
): void {
  const onDrag = fileListener(isEnabled, onFile);
  const onPaste = fileListener(
    () => isEnabled() && Boolean(host.shadowRoot?.activeElement),
    onFile,
  );
  whileConnected(host, (signal) => {
    host.addEventListener('dragover', onDrag, { signal });
    host.addEventListener('drop', onDrag, { signal });
    // A paste goes to the document when the focused element is not a text field.
    host.ownerDocument.addEventListener('paste', onPaste, { signal });
  });
}
