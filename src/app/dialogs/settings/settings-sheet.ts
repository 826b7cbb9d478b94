import { html, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import { languageChoices } from '../../../i18n/page-language.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { checkField, choiceField, menuField, problemLine } from '../../../ui/fields.js';
import { AppElement } from '../../shell/app-element.js';
import { consume, settingsContext } from '../../shell/contexts.js';
import './backup-section.js';
import { t } from './messages.js';

export class SettingsSheet extends AppElement {
  static override styles = [AppElement.styles, fieldStyles];
  static override properties: PropertyDeclarations = { lacksPack: { state: true } };

  /** The language that was last chosen could not be fetched. */
  declare lacksPack: boolean | undefined;

  readonly #store = consume(this, settingsContext);

  protected override render() {
    const store = this.#store();
    const { theme, sound, vibration, language = '' } = store.settings;
    const themes = { system: t('system'), light: t('light'), dark: t('dark') };
    const chooseLanguage = async (chosen: string) => {
      this.lacksPack = !(await store.chooseLanguage(chosen || undefined));
      this.requestUpdate();
    };
    return html`<div class="form">
      ${menuField(t('language'), [['', t('browserLanguage')], ...languageChoices()], language, (chosen) => void chooseLanguage(chosen))}
      ${problemLine(this.lacksPack ? t('languageOffline') : undefined)}
      ${choiceField(t('theme'), themes, theme, (chosen) => store.change({ theme: chosen }))}
      <div>
        ${checkField(t('sounds'), sound, (isOn) => store.change({ sound: isOn }))}
        ${checkField(t('vibration'), vibration, (isOn) => store.change({ vibration: isOn }))}
      </div>
      <playtags-backup></playtags-backup>
    </div>`;
  }
}

define('playtags-settings', SettingsSheet);
