import { fillIn } from '../core/errors.js';
import type { DialogContext } from '../ui/dialogs.js';
import type { Shell } from './shell.js';

/** Lets the app open the tags' dialogs as its own. */
export function dialogContext<Texts extends Record<string, string>>(
  { dialogs, toasts }: Pick<Shell, 'dialogs' | 'toasts'>,
  messages: Texts,
): DialogContext<Texts> {
  const explain = (failure: unknown) =>
    failure instanceof Error ? failure : new Error(String(failure));
  return {
    dialogs,
    text: (key, values) => fillIn(messages[key]!, values ?? {}),
    errors: { explain, report: (failure) => toasts.warn(explain(failure).message) },
  };
}
