import { html, nothing } from 'lit';
import type { DialogContext } from '../ui/dialogs.js';
import { checkField, choiceField, inputField } from '../ui/fields.js';
import type { printMessages } from './messages.js';
import type { UprightPaper } from './sheet.js';

interface PageChoices {
  /** Without one, there is no field for it. */
  title?: string;
  paper: UprightPaper;
  isBook?: boolean;
}

/** The choices that all pages of a pack share. */
export function layoutFields(
  text: DialogContext<typeof printMessages>['text'],
  { title, paper, isBook = false }: PageChoices,
  change: (changes: Partial<PageChoices>) => void,
) {
  const papers = { a4: text('a4'), letter: text('letter'), '6x9': text('bookPaper') };
  return html`${title === undefined ? nothing : inputField(text('title'), title, (title) => change({ title }))}
    ${choiceField(text('paper'), papers, paper, (paper) => change({ paper }))}
    ${checkField(text('asBook'), isBook, (isBook) => change({ isBook }))}
    <p class="note">${text('bookNote')}</p>`;
}
