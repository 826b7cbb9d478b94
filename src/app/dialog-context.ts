import type { DialogContext } from '../ui/dialogs.js';
import { textIn } from '../i18n/page-text.js';
import type { Shell } from './shell.js';
import { explain } from './text.js';

/** Lets the app open the tags' dialogs as its own. `section` is where a pack has their `messages`. */
export function dialogContext<Texts extends Record<string, string>>(
  { dialogs, toasts }: Pick<Shell, 'dialogs' | 'toasts'>,
  section: string,
  messages: Texts,
): DialogContext<Texts> {
  return {
    dialogs,
    text: (key, values) => textIn(section, key, messages[key]!, values),
    errors: {
      explain: (failure) => new Error(explain(failure)),
      report: (failure) => toasts.warn(explain(failure)),
    },
  };
}
