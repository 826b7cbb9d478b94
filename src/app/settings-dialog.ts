import { html } from 'lit';
import type { ScoreBoard } from '../score-board/element.js';
import { button } from '../ui/controls.js';
import { checkField, choiceField, problemLine } from '../ui/fields.js';
import { pickFile } from '../ui/files.js';
import { ICON_DOWNLOAD } from '../ui/icons.js';
import { explainBackupFailure, exportBackup, importBackup } from './backup/files.js';
import type { Shell } from './shell.js';

const ICON_UPLOAD = 'M12 15V4M7 9l5-5 5 5M5 20h14';
const THEME_NAMES = { system: 'System', light: 'Light', dark: 'Dark' };

/** `onImported` brings the lists of games up to date. */
export function openSettingsDialog(
  { preferences, dialogs }: Shell,
  scores: ScoreBoard,
  onImported: () => Promise<void>,
): void {
  let news = '';
  let problem: string | undefined;

  const report = async (work: Promise<string>) => {
    [news, problem] = ['Working…', undefined];
    dialogs.refresh();
    try {
      news = await work;
    } catch (failure) {
      [news, problem] = ['', explainBackupFailure(failure)];
    }
    await onImported();
  };
  const onExport = () => void report(exportBackup(preferences, scores.results));
  const onImport = () =>
    pickFile('.json,.txt,application/json', (file) => void report(importBackup(file, preferences)));

  dialogs.open('Settings', () => {
    const { theme, sound, vibration } = preferences.settings;
    return html`${choiceField('Theme', THEME_NAMES, theme, (chosen) => preferences.change({ theme: chosen }))}
      <div>
        ${checkField('Sounds', sound, (isOn) => preferences.change({ sound: isOn }))}
        ${checkField('Vibration, where the device has it', vibration, (isOn) => preferences.change({ vibration: isOn }))}
      </div>
      <div class="form">
        <h3>Backup</h3>
        <p class="note">
          One file holds your games, pictures and scores. Importing adds to what is here and removes
          nothing.
        </p>
        <div class="pair">
          ${button({ label: 'Export', icon: ICON_DOWNLOAD, look: 'plain', onClick: onExport })}
          ${button({ label: 'Import', icon: ICON_UPLOAD, look: 'plain', onClick: onImport })}
        </div>
        <p role="status">${news}</p>
        ${problemLine(problem)}
      </div>`;
  });
}
