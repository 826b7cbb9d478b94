import { html } from 'lit';
import type { ScoreBoard } from '../score-board/element.js';
import { fieldStyles } from '../ui/field-styles.js';
import { checkField, choiceField, menuField, problemLine } from '../ui/fields.js';
import { BackupSection } from './backup/backup-section.js';
import { languageChoices } from './languages.js';
import type { Shell } from './shell.js';
import { t } from './text.js';

/** `onImported` brings the app's lists and boards up to date. */
export function openSettingsDialog(
  shell: Shell,
  scores: ScoreBoard,
  onImported: () => Promise<void>,
): void {
  const { preferences, dialogs } = shell;
  const backup = new BackupSection(shell, scores, onImported);
  let problem: string | undefined;
  const chooseLanguage = async (language: string) => {
    preferences.change({ language: language || undefined });
    const isLoaded = await preferences.languageReady;
    problem = isLoaded ? undefined : t('That language needs a connection the first time.');
    dialogs.refresh();
  };
  dialogs.addStyles(fieldStyles);
  dialogs.open(
    () => t('Settings'),
    () => {
      const { theme, sound, vibration, language = '' } = preferences.settings;
      const themes = { system: t('System'), light: t('Light'), dark: t('Dark') };
      return html`${menuField(t('Language'), [['', t('As the browser')], ...languageChoices()], language, (chosen) => void chooseLanguage(chosen))}
        ${problem && problemLine(problem)}
        ${choiceField(t('Theme'), themes, theme, (chosen) => preferences.change({ theme: chosen }))}
        <div>
          ${checkField(t('Sounds'), sound, (isOn) => preferences.change({ sound: isOn }))}
          ${checkField(t('Vibration, where the device has it'), vibration, (isOn) => preferences.change({ vibration: isOn }))}
        </div>
        ${backup.render()}`;
    },
  );
}
