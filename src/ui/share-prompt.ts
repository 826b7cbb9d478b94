import { html, render } from 'lit';
import { button } from './controls.js';
import { textIn } from '../i18n/page-text.js';

/** Asks for the fresh tap that a share sheet needs, after work that has outlasted the last one. */
export function askToShare(file: File, share: () => void): void {
  const dialog = Object.assign(document.createElement('dialog'), {
    onclose: () => dialog.remove(),
  });
  dialog.setAttribute('aria-label', file.name);
  const save = () => {
    share();
    dialog.close();
  };
  render(
    html`<div class="heading"><h2>${file.name}</h2></div>
      <div class="body">
        <div class="actions">
          ${button({ label: textIn('common', 'cancel', 'Cancel'), look: 'plain', onClick: () => dialog.close() })}
          ${button({ label: textIn('common', 'save', 'Save'), look: 'primary', onClick: save })}
        </div>
      </div>`,
    dialog,
  );
  (document.querySelector('playtags-app .themed') ?? document.body).append(dialog);
  dialog.showModal();
}
