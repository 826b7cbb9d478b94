import { css, html, LitElement } from 'lit';
import { textIn } from '../i18n/page-text.js';
import { controlStyles } from './control-styles.js';
import { dialogStyles } from './dialog-styles.js';
import { Dialogs } from './dialogs.js';
import { followColorScheme } from './light-dark.js';
import { themeStyles } from './theme-styles.js';

const TAG = 'playtags-share-prompt';
const WORDS = { close: 'Close', cancel: 'Cancel', save: 'Save' };
const text = (key: keyof typeof WORDS) => textIn('common', key, WORDS[key]);

const promptStyles = css`
  .themed {
    --own-accent: var(--ink);
  }
`;

class SharePrompt extends LitElement {
  static override styles = [themeStyles, controlStyles, dialogStyles, promptStyles];

  readonly dialogs = new Dialogs(this, { text });

  constructor() {
    super();
    followColorScheme(this);
  }

  protected override render() {
    return html`<div class="themed">${this.dialogs.render()}</div>`;
  }
}

/** Asks for the fresh tap that a share sheet needs, after work that has outlasted the last one. */
export async function askToShare(file: File): Promise<boolean> {
  if (!customElements.get(TAG)) customElements.define(TAG, SharePrompt);
  const prompt = document.body.appendChild(document.createElement(TAG) as SharePrompt);
  const isWanted = await prompt.dialogs.confirm({ title: file.name, action: text('save') });
  prompt.remove();
  return isWanted;
}
