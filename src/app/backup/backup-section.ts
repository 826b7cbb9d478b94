import { html, nothing } from 'lit';
import { isNumber, isRecord } from '../../core/checks.js';
import { SAVE_VERSION } from '../../core/saved-game.js';
import type { ScoreBoard } from '../../score-board/element.js';
import type { UnreadableGame } from '../../storage/game-records.js';
import { button } from '../../ui/controls.js';
import { problemLine } from '../../ui/fields.js';
import { pickFile } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { gameById, GAMES } from '../games.js';
import type { Shell } from '../shell.js';
import { gameList } from '../stored-games.js';
import { joined, t } from '../text.js';
import { explainBackupFailure, exportBackup, importBackup, type Imported } from './files.js';

const ICON_UPLOAD = 'M12 15V4M7 9l5-5 5 5M5 20h14';

function describeUnreadable({ game, head }: UnreadableGame): string {
  const { label, version } = isRecord(head) ? head : ({} as Record<string, unknown>);
  const meta = gameById(game);
  const name = joined(meta && t(meta.name), typeof label === 'string' && label);
  return isNumber(version) && version > SAVE_VERSION
    ? t('{name}: from a newer version', { name })
    : t('{name}: damaged', { name });
}

/** Export and import in Settings, with the games that cannot be read. */
export class BackupSection {
  readonly #shell: Shell;
  readonly #scores: ScoreBoard;
  readonly #onImported: () => Promise<void>;
  #outcome: Imported = { news: '' };
  #problem: string | undefined;
  #isBusy = false;
  #progress: number | undefined;
  #unreadable: UnreadableGame[] = [];

  /** `onImported` brings the app's lists and boards up to date. */
  constructor(shell: Shell, scores: ScoreBoard, onImported: () => Promise<void>) {
    this.#shell = shell;
    this.#scores = scores;
    this.#onImported = onImported;
    void this.#findUnreadable();
  }

  render() {
    const { news, otherSettings } = this.#outcome;
    const common = { look: 'plain', disabled: this.#isBusy } as const;
    const pick = () =>
      pickFile('.json,.txt,application/json', (file) => void this.#run(() => this.#import(file)));
    const useSettings = () => {
      this.#outcome = { news: t('The backup’s settings now apply.') };
      this.#shell.preferences.change(otherSettings!);
    };
    return html`<div class="form">
      <h3>${t('Backup')}</h3>
      <p class="note">
        ${t('One file holds your games, pictures and scores. Importing adds to what is here and removes nothing.')}
      </p>
      <div class="pair">
        ${button({ ...common, label: t('Export'), icon: ICON_DOWNLOAD, onClick: () => void this.#run(() => this.#export()) })}
        ${button({ ...common, label: t('Import'), icon: ICON_UPLOAD, onClick: pick })}
      </div>
      ${this.#isBusy ? html`<progress aria-label=${t('Working')} value=${this.#progress ?? nothing}></progress>` : nothing}
      <p role="status">${liveText(news)}</p>
      ${otherSettings && button({ ...common, label: t('Use its settings'), onClick: useSettings })}
      ${problemLine(this.#problem)}
      ${this.#unreadable.length > 0 ? this.#renderUnreadable() : nothing}
    </div>`;
  }

  #renderUnreadable() {
    return html`<h3>${t('Set aside')}</h3>
      <p class="note">
        ${t('These games cannot be opened. They are kept as they are, and a backup carries them.')}
      </p>
      <ul>
        ${this.#unreadable.map((game) => html`<li>${describeUnreadable(game)}</li>`)}
      </ul>`;
  }

  async #export(): Promise<Imported> {
    return { news: await exportBackup(this.#shell.preferences, this.#scores.results) };
  }

  async #import(file: File): Promise<Imported> {
    const outcome = await importBackup(file, this.#shell.preferences, (fraction) => {
      // Drawing the page again for each game would take longer than storing it.
      if (fraction - (this.#progress ?? -1) < 0.01) return;
      this.#progress = fraction;
      this.#shell.refresh();
    });
    await Promise.all([this.#onImported(), this.#findUnreadable()]);
    return outcome;
  }

  async #run(work: () => Promise<Imported>): Promise<void> {
    this.#outcome = { news: t('Working…') };
    this.#problem = this.#progress = undefined;
    this.#isBusy = true;
    this.#shell.refresh();
    try {
      this.#outcome = await work();
    } catch (failure) {
      this.#outcome = { news: '' };
      this.#problem = explainBackupFailure(failure);
    }
    this.#isBusy = false;
    this.#shell.refresh();
  }

  async #findUnreadable(): Promise<void> {
    this.#unreadable = (
      await Promise.all(GAMES.map(({ id }) => gameList.listUnreadable(id)))
    ).flat();
    this.#shell.refresh();
  }
}
