import { dialogOpenings, type Dialogs } from '../../ui/dialogs.js';

/**
 * Lets the system's Back close one sheet at a time before it leaves the page. A sheet adds an entry to the
 * history. If the sheet is closed in another way, the next one reuses that entry, and Back skips it.
 */
export class SheetHistory {
  /** Those of the app and of its tags, in the order in which they opened a sheet. */
  #opened: Dialogs[] = [];
  #isOnSheetEntry = this.#entry === 'sheet';

  constructor() {
    dialogOpenings.subscribe((dialogs) => this.#onOpen(dialogs));
    addEventListener('popstate', () => this.#onTraverse());
  }

  /** Closes every sheet, whether it is the app's or a tag's. */
  close(): void {
    for (const dialogs of this.#open.reverse()) dialogs.close();
  }

  get #open(): Dialogs[] {
    return this.#opened.filter(({ isOpen }) => isOpen);
  }

  get #entry(): unknown {
    return history.state as unknown;
  }

  #onOpen(dialogs: Dialogs): void {
    this.#opened = [...this.#open.filter((other) => other !== dialogs), dialogs];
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
    const topmost = this.#open.at(-1);
    if (!topmost) return history.back();
    topmost.back();
    const beneath = this.#open.at(-1);
    if (beneath) this.#onOpen(beneath);
  }
}
