import { html } from 'lit';
import type { DialogContext, Dialogs } from '../ui/dialogs.js';
import type { printMessages } from './messages.js';
import type { PrintLayout, PrintPart } from './pack-part.js';
import { PrintForm } from './print-form.js';
import { usualPaper } from './sheet.js';

const layouts = new WeakMap<Dialogs, PrintLayout>();

/** The layout that a tag's dialog had when it was last open. */
export function lastLayout({ dialogs }: { dialogs: Dialogs }): PrintLayout {
  if (!layouts.has(dialogs)) layouts.set(dialogs, { paper: usualPaper() });
  return layouts.get(dialogs)!;
}

/** A tag's own dialog, for one part. `actions` gets the title, and gives the game's own buttons. */
export function openPrintDialog(
  context: DialogContext<typeof printMessages>,
  part: PrintPart,
  actions?: (title: string) => unknown,
): void {
  const form = new PrintForm(context, [part], lastLayout(context));
  // The app puts its way to a pack in the slot.
  const extras = () => html`${actions?.(form.title)}<slot name="print"></slot>`;
  const body = () => form.render(form.fieldsOf(part), extras());
  context.dialogs.open(context.text('worksheets'), body, form.close);
}
