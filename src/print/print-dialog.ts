import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { DialogContext, Dialogs } from '../ui/dialogs.js';
import { fieldStyles } from '../ui/field-styles.js';
import { checkField, choiceField, folded, formFooter, inputField } from '../ui/fields.js';
import { ICON_PRINT } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import type { printMessages } from './messages.js';
import { printStyles } from './print-styles.js';
import { mountPages, svgElement } from './printer.js';
import { sandboxNote } from './sandbox-note.js';
import type { Page, Paper } from './sheet.js';

export interface PrintChoices {
  title: string;
  paper: Paper;
  hasAnswers: boolean;
}

interface Worksheets<Choices> {
  /** What to start from. */
  choices: Choices;
  /** The choices that carry over from the last time that the dialog was open. */
  lasting: (keyof Choices)[];
  /** The game's own fields. */
  fields?(choices: Choices, change: (changes: Partial<Choices>) => void): unknown;
  /** Those that are folded away. */
  rareFields?(choices: Choices, change: (changes: Partial<Choices>) => void): unknown;
  /** The game's own buttons, above Print. */
  actions?(choices: Choices): unknown;
  /** Throws a `GameError` if the choices make no sense. */
  pages(choices: Choices): Page[];
}

const lastChoices = new WeakMap<Dialogs, object>();

/** Choices beside a live first page. While it is open, the browser's own Print gives the pages too. */
export function openPrintDialog<Choices extends PrintChoices>(
  { dialogs, errors, text }: DialogContext<typeof printMessages>,
  worksheets: Worksheets<Choices>,
): void {
  dialogs.addStyles(fieldStyles, printStyles);
  let choices = { ...worksheets.choices, ...lastChoices.get(dialogs) };
  let pages: Page[] = [];
  let problem: string | undefined;
  let unmount: (() => void) | undefined;

  const mount = () => (unmount ??= mountPages(pages, choices.paper));
  const change = (changes: Partial<Choices> | Partial<PrintChoices>) => {
    choices = { ...choices, ...changes };
    unmount?.();
    unmount = problem = undefined;
    try {
      pages = worksheets.pages(choices);
      lastChoices.set(
        dialogs,
        Object.fromEntries(worksheets.lasting.map((name) => [name, choices[name]])),
      );
    } catch (failure) {
      problem = errors.explain(failure).message;
    }
    dialogs.refresh();
  };
  const print = () => {
    mount();
    window.print();
  };
  const rareFields = () =>
    html`${inputField(text('title'), choices.title, (title) => change({ title }))}
    ${choiceField<Paper>(text('paper'), { a4: text('a4'), letter: text('letter') }, choices.paper, (paper) => change({ paper }))}
    ${worksheets.rareFields?.(choices, change)}`;
  const body = () =>
    html`<div class="roomy split">
        <div class="form preview">
          <div class="sheet" role="img" aria-label=${text('preview')}>
            ${guard([pages], () => pages[0] && svgElement(pages[0]()))}
          </div>
          <p class="note" role="status">${liveText(text('pageCount', { count: pages.length }))}</p>
        </div>
        <div class="form">
          ${worksheets.fields?.(choices, change)}
          ${checkField(text('withAnswers'), choices.hasAnswers, (hasAnswers) => change({ hasAnswers }))}
          ${folded(text('moreOptions'), rareFields())} ${worksheets.actions?.(choices)}
          ${sandboxNote(text)}
        </div>
      </div>
      ${formFooter(problem, { label: text('print'), icon: ICON_PRINT, onClick: print })}`;

  change({});
  // The pages stay until the dialog closes: on a phone, printing goes on after `print()` returns.
  addEventListener('beforeprint', mount);
  const onClose = () => {
    removeEventListener('beforeprint', mount);
    unmount?.();
  };
  dialogs.open(text('worksheets'), body, onClose);
}
