import { html, type ReactiveControllerHost } from 'lit';
import { findHandIns, type Found } from '../../../player/packs/hand-in-code.js';
import { button } from '../../../ui/controls.js';
import { linesField, problemLine } from '../../../ui/fields.js';
import { explain } from '../../shell/failures.js';
import { t } from './messages.js';

export const isEmpty = ({ handIns, damaged }: Found): boolean =>
  handIns.length + damaged.length === 0;

/** A box for links and codes. A text that is of no use stays in it, with the reason. */
export class PasteForm {
  readonly #host: ReactiveControllerHost;
  readonly #onFound: (found: Found) => void;
  #text = '';
  #problem: string | undefined;

  constructor(host: ReactiveControllerHost, onFound: (found: Found) => void) {
    this.#host = host;
    this.#onFound = onFound;
  }

  readonly render = () =>
    html`<p>${t('handInsIntro')}</p>
      ${linesField(t('pastedHandIns'), this.#text, (text) => (this.#text = text), { rows: 5, dir: 'ltr' })}
      ${problemLine(this.#problem)}
      ${button({ label: t('addToTable'), look: 'primary', onClick: () => void this.#read() })}`;

  async #read(): Promise<void> {
    // The same problem is spoken again only if it has gone in between.
    this.#problem = undefined;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    try {
      const found = await findHandIns(this.#text);
      this.#problem = isEmpty(found) ? t('noHandInFound') : undefined;
      if (!this.#problem) {
        this.#text = '';
        this.#onFound(found);
      }
    } catch (failure) {
      this.#problem = explain(failure);
    }
    this.#host.requestUpdate();
  }
}
