import type { DialogContext, Dialogs } from '../ui/dialogs.js';
import type { printMessages } from './messages.js';
import { PrintForm, type PrintLayout, type PrintPart } from './print-form.js';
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
  const body = () => form.render(form.fieldsOf(part), actions?.(form.title));
  context.dialogs.open(context.text('worksheets'), body, form.close);
}
