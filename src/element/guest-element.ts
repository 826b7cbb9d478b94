import { LitElement } from 'lit';
import { Language } from '../i18n/language.js';
import { followColorScheme } from '../ui/light-dark.js';
import { keepOwnKeys } from '../ui/own-keys.js';
import { guardRepeatTaps } from '../ui/repeat-taps.js';

/** Word processors curl the quotes of pasted markup, and HTML takes them for part of the value. */
const CURLY_QUOTED = /^[“”„″‘’′«»](.*)[“”″‘’′«»]$/;
/** Curly quotes stay in these attributes: removing them would name another puzzle or save. */
const VERBATIM = ['seed', 'storage-key'];

/** What every tag does to get along with its page. It renders all of itself inside `.reset`. */
export abstract class GuestElement extends LitElement {
  protected readonly language: Language;

  /** `section` is where a language pack has this element's texts. */
  constructor(section: string) {
    super();
    this.language = new Language(this, section);
    followColorScheme(this);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const meant = value && !VERBATIM.includes(name) ? value.replace(CURLY_QUOTED, '$1') : value;
    super.attributeChangedCallback(name, old, meant);
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    // HTML has no self-closing custom tags: what follows `<maze-game />` becomes its children.
    this.renderOptions.renderBefore = root.appendChild(document.createElement('slot'));
    return root;
  }

  protected override firstUpdated(): void {
    const own = this.renderRoot.querySelector<HTMLElement>('.reset')!;
    guardRepeatTaps(own);
    keepOwnKeys(own);
  }
}
