import { html, LitElement, type PropertyDeclarations } from 'lit';
import { define } from '../element/define.js';
import { MOST_NAME_LETTERS } from '../player/titles.js';
import { button } from '../ui/controls.js';
import { inputField, problemLine } from '../ui/fields.js';
import { t } from './messages.js';

const tidy = (name: string) => name.normalize().replace(/\s+/g, ' ').trim();

/** Asks a pupil's name. It is drawn in its parent's tree, and with its parent's styles. */
export class NameForm extends LitElement {
  static override properties: PropertyDeclarations = { name: {}, action: {}, problem: {} };

  declare name: string | undefined;
  /** What its button says. */
  declare action: string;
  declare problem: 'needsPupilName' | 'pupilNameTaken' | undefined;
  /** The names of the other pupils on this device. */
  declare taken: string[];
  declare onName: (name: string) => void;

  override focus(): void {
    void this.updateComplete.then(() => this.querySelector('input')!.focus());
  }

  protected override createRenderRoot() {
    return this;
  }

  protected override render() {
    const onType = (name: string) => Object.assign(this, { name, problem: undefined });
    return html`<form class="form" @submit=${this.#submit}>
      ${inputField(t('pupilName'), this.name ?? '', onType, { maxLength: MOST_NAME_LETTERS })}
      ${problemLine(this.problem && t(this.problem))}
      ${button({ label: this.action, look: 'primary', onClick: this.#submit })}
    </form>`;
  }

  readonly #submit = (event?: Event): void => {
    event?.preventDefault();
    const name = tidy(this.name ?? '');
    const isTaken = this.taken.some((other) => other.toLowerCase() === name.toLowerCase());
    if (name && !isTaken) return this.onName(name);
    this.problem = name ? 'pupilNameTaken' : 'needsPupilName';
    this.focus();
  };
}

define('playtags-name-form', NameForm);
