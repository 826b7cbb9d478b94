import { html } from 'lit';
import type { ScoreBoard } from '../score-board/element.js';
import { fieldStyles } from '../ui/field-styles.js';
import { checkField, choiceField } from '../ui/fields.js';
import { BackupSection } from './backup/backup-section.js';
import type { Shell } from './shell.js';

const THEME_NAMES = { system: 'System', light: 'Light', dark: 'Dark' };

/** `onImported` brings the app's lists and boards up to date. */
export function openSettingsDialog(
  shell: Shell,
  scores: ScoreBoard,
  onImported: () => Promise<void>,
): void {
  const { preferences, dialogs } = shell;
  const backup = new BackupSection(shell, scores, onImported);
  dialogs.addStyles(fieldStyles);
  dialogs.open('Settings', () => {
    const { theme, sound, vibration } = preferences.settings;
    return html`${choiceField('Theme', THEME_NAMES, theme, (chosen) => preferences.change({ theme: chosen }))}
      <div>
        ${checkField('Sounds', sound, (isOn) => preferences.change({ sound: isOn }))}
        ${checkField('Vibration, where the device has it', vibration, (isOn) => preferences.change({ vibration: isOn }))}
      </div>
      ${backup.render()}`;
  });
}
