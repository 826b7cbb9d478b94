import { css, html, LitElement } from 'lit';
import { textIn } from '../i18n/page-text.js';
import { controlStyles } from './control-styles.js';
import { button } from './controls.js';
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
export function askToShare(file: File, share: () => void): void {
  if (!customElements.get(TAG)) customElements.define(TAG, SharePrompt);
  const prompt = document.body.appendChild(document.createElement(TAG) as SharePrompt);
  const { close } = prompt.dialogs;
  const save = () => {
    share();
    close();
  };
  const body = () =>
    html`<div class="actions">
      ${button({ label: text('cancel'), look: 'plain', onClick: close })}
      ${button({ label: text('save'), look: 'primary', onClick: save })}
    </div>`;
  prompt.dialogs.open(file.name, body, () => prompt.remove());
}
