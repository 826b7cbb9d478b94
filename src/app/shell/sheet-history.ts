import { dialogOpenings, type Dialogs } from '../../ui/dialogs.js';

/** What the app notes on an entry of the history. */
interface Entry {
  sheet?: 'open' | 'beneath';
  /** The entry before this one has the list that it was chosen from. */
  isAboveList?: boolean;
}

export const presentEntry = (): Entry => (history.state as Entry | null) ?? {};

export const noteOnEntry = (notes: Entry): void =>
  history.replaceState({ ...presentEntry(), ...notes }, '');

/** Present while `leaveSheetEntry` is on its way back. */
let onLeft: (() => void) | undefined;

/** Comes before replacing an address, which would otherwise stay in the entry beneath a closed sheet's. */
export async function leaveSheetEntry(): Promise<void> {
  if (presentEntry().sheet !== 'open') return;
  await new Promise<void>((resolve) => {
    if (!onLeft) history.back();
    onLeft = resolve;
  });
}

/**
 * Lets the system's Back close one sheet at a time before it leaves the page. A sheet adds an entry to the
 * history. If the sheet is closed in another way, the next one reuses that entry, and Back skips it.
 */
export class SheetHistory {
  /** Those of the app and of its tags, in the order in which they opened a sheet. */
  #opened: Dialogs[] = [];
  #isOnSheetEntry = presentEntry().sheet === 'open';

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

  #onOpen(dialogs: Dialogs): void {
    this.#opened = [...this.#open.filter((other) => other !== dialogs), dialogs];
    if (presentEntry().sheet !== 'open') {
      noteOnEntry({ sheet: 'beneath' });
      history.pushState({ ...presentEntry(), sheet: 'open' }, '');
    }
    this.#isOnSheetEntry = true;
  }

  #onTraverse(): void {
    const { sheet } = presentEntry();
    const hasLeftSheet = this.#isOnSheetEntry && sheet === 'beneath' && !onLeft;
    this.#isOnSheetEntry = sheet === 'open';
    onLeft?.();
    onLeft = undefined;
    if (!hasLeftSheet) return;
    const topmost = this.#open.at(-1);
    if (!topmost) return history.back();
    topmost.back();
    const beneath = this.#open.at(-1);
    if (beneath) this.#onOpen(beneath);
  }
}
