import { ContextConsumer } from '@lit/context';
import { LitElement, type CSSResultGroup } from 'lit';
import { Language } from '../../i18n/language.js';
import type { Phrase } from '../../i18n/messages.js';
import { translator } from '../../i18n/page-text.js';
import type { Stores } from '../../storage/stores.js';
import { Dialogs, type DialogContext } from '../../ui/dialogs.js';
import { keepFocus } from '../../ui/keep-focus.js';
import { storesContext } from './contexts.js';
import { explain, isCancelled } from './failures.js';
import { t } from './messages.js';
import { sharedStyles } from './shared-styles.js';
import { sendToast } from './toasts.js';

/** What the app's elements share: the stores, the page's language, toasts and a dialog. */
export abstract class AppElement extends LitElement {
  static override styles: CSSResultGroup = sharedStyles;

  /** An element that opens a dialog renders `dialogs.render()`. */
  readonly dialogs = new Dialogs(this, {
    text: (key) => t(key),
    whileOpen: () => this.onCovered(),
  });
  readonly #stores = new ContextConsumer(this, { context: storesContext });

  constructor() {
    super();
    new Language(this, 'app');
    keepFocus(this);
  }

  get stores(): Stores {
    return this.#stores.value!;
  }

  /** Shows good news for a moment. */
  say(text: string): void {
    sendToast(this, { kind: 'news', text });
  }

  /** Shows a problem until it is dismissed. */
  warn(text: string): void {
    sendToast(this, { kind: 'problem', text });
  }

  readonly report = (failure: unknown): void => {
    if (!isCancelled(failure)) this.warn(explain(failure));
  };

  /** Runs work that the player has asked for, and tells them why if it fails. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (failure) {
      this.report(failure);
    }
  }

  /** Lets the tags' dialogs open here. `section` is where a language pack has their `messages`. */
  dialogContext<Texts extends Record<string, Phrase>>(
    section: string,
    messages: Texts,
  ): DialogContext<Texts> {
    return {
      dialogs: this.dialogs,
      text: translator(section, messages),
      errors: { explain: (failure) => new Error(explain(failure)), report: this.report },
    };
  }

  /** Hears that a dialog has opened over this element. What it returns hears the last one close. */
  protected onCovered(): (() => void) | void {}
}
