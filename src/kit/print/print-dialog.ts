import { html, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Text } from '../element/messages.js';
import type { Notices } from '../element/notices.js';
import type { Page, Paper } from '../rules/sheet.js';
import { button } from '../ui/controls.js';
import type { Dialogs } from '../ui/dialogs.js';
import { checkField, choiceField, inputField, problemLine } from '../ui/fields.js';
import { ICON_PRINT } from '../ui/icons.js';
import { mountPages, svgElement } from './printer.js';

export const printMessages = {
  worksheets: 'Print worksheets',
  title: 'Title',
  paper: 'Paper',
  a4: 'A4',
  letter: 'Letter',
  withAnswers: 'Add answers',
  answers: 'Answers',
  nameLine: 'Name: ____________________',
  pageCount: 'Pages: {count}',
  preview: 'Preview',
  print: 'Print',
  downloadSvg: 'Download SVG',
};

export interface PrintChoices {
  title: string;
  paper: Paper;
  hasAnswers: boolean;
}

interface Worksheets<Choices> {
  choices: Choices;
  /** The game's own fields. */
  fields?(choices: Choices, change: (changes: Partial<Choices>) => void): unknown;
  /** The game's own buttons, below Print. */
  actions?(choices: Choices): unknown;
  /** Throws a `GameError` if the choices make no sense. */
  pages(choices: Choices): Page[];
}

interface Owner {
  host: ReactiveElement;
  dialogs: Dialogs;
  notices: Notices;
  text: Text<typeof printMessages>;
}

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/i;
export const usualPaper = (): Paper => (LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4');

/** Choices beside a live first page. While it is open, the browser's own Print gives the pages too. */
export function openPrintDialog<Choices extends PrintChoices>(
  { host, dialogs, notices, text }: Owner,
  worksheets: Worksheets<Choices>,
): void {
  let { choices } = worksheets;
  let pages = worksheets.pages(choices);
  let problem: string | undefined;
  let unmount: (() => void) | undefined;

  const mount = () => (unmount ??= mountPages(pages, choices.paper));
  const change = (changes: Partial<Choices> | Partial<PrintChoices>) => {
    choices = { ...choices, ...changes };
    unmount?.();
    unmount = problem = undefined;
    try {
      pages = worksheets.pages(choices);
    } catch (failure) {
      problem = notices.explain(failure).message;
    }
    host.requestUpdate();
  };
  const print = () => {
    mount();
    window.print();
  };
  const body = () =>
    html`<div class="roomy split">
      <div class="form">
        ${inputField(text('title'), choices.title, (title) => change({ title }))}
        ${worksheets.fields?.(choices, change)}
        ${choiceField<Paper>(text('paper'), { a4: text('a4'), letter: text('letter') }, choices.paper, (paper) => change({ paper }))}
        ${checkField(text('withAnswers'), choices.hasAnswers, (hasAnswers) => change({ hasAnswers }))}
        ${problemLine(problem)}
        ${button({ label: text('print'), icon: ICON_PRINT, look: 'primary', disabled: problem !== undefined, onClick: print })}
        ${worksheets.actions?.(choices)}
      </div>
      <div class="form">
        <div class="sheet" role="img" aria-label=${text('preview')}>
          ${guard([pages], () => svgElement(pages[0]!()))}
        </div>
        <p class="note" role="status">${text('pageCount', { count: pages.length })}</p>
      </div>
    </div>`;

  // The pages stay until the dialog closes: on a phone, printing goes on after `print()` returns.
  addEventListener('beforeprint', mount);
  const onClose = () => {
    removeEventListener('beforeprint', mount);
    unmount?.();
  };
  dialogs.open(text('worksheets'), body, onClose);
}
