import type { Dialogs } from '../../ui/dialogs.js';
import { dialogOpenings } from '../../ui/dialogs.js';

/**
 * Lets the system's Back close a sheet before it leaves the page. A sheet adds an entry to the
 * history. If the sheet is closed in another way, the next one reuses that entry, and Back skips it.
 */
export class SheetHistory {
  #latest: Dialogs | undefined;
  #isOnSheetEntry = this.#entry === 'sheet';

  constructor() {
    dialogOpenings.subscribe((dialogs) => this.#onOpen(dialogs));
    addEventListener('popstate', () => this.#onTraverse());
  }

  /** Closes the open sheet, whether it is the app's or a tag's. */
  close(): void {
    if (this.#latest?.isOpen) this.#latest.close();
  }

  get #entry(): unknown {
    return history.state as unknown;
  }

  #onOpen(dialogs: Dialogs): void {
    this.#latest = dialogs;
    if (this.#entry !== 'sheet') {
      history.replaceState('under-sheet', '');
      history.pushState('sheet', '');
    }
    this.#isOnSheetEntry = true;
  }

  #onTraverse(): void {
    const hasLeftSheet = this.#isOnSheetEntry && this.#entry === 'under-sheet';
    this.#isOnSheetEntry = this.#entry === 'sheet';
    if (!hasLeftSheet) return;
    if (this.#latest?.isOpen) this.close();
    else history.back();
  }
}
