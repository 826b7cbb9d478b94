import { Task, TaskStatus } from '@lit/task';
import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import { gameById } from '../../../games/registry.js';
import { puzzleTitle } from '../../../games/titles.js';
import { joined, pageLocale } from '../../../i18n/page-text.js';
import { gameName } from '../../../player/titles.js';
import { isNewer, optionsOf, type UnreadableGame } from '../../../storage/unreadable.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { problemLine } from '../../../ui/fields.js';
import { pickFile } from '../../../ui/files.js';
import { ICON_DOWNLOAD } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { AppElement } from '../../shell/app-element.js';
import { consume, settingsContext } from '../../shell/contexts.js';
import { explain } from '../../shell/failures.js';
import { openBackup, saveBackup, type Outcome } from './backups.js';
import { t } from './messages.js';

const ICON_UPLOAD = 'M12 15V4M7 9l5-5 5 5M5 20h14';

const backupStyles = css`
  .row > * {
    flex: auto;
  }
`;

function describeUnreadable(unreadable: UnreadableGame): string {
  const [game, options] = [gameById(unreadable.game), optionsOf(unreadable)];
  const title = options && puzzleTitle(unreadable.game, options, pageLocale());
  const name = joined(game && gameName(game), title);
  return isNewer(unreadable) ? t('newerGame', { name }) : t('damagedGame', { name });
}

/** Export and import, with the games that cannot be read. It fires `backup-import`. */
export class BackupSection extends AppElement {
  static override styles = [AppElement.styles, fieldStyles, backupStyles];
  static override properties: PropertyDeclarations = { percent: { state: true } };

  declare percent: number | undefined;

  readonly #settings = consume(this, settingsContext);
  readonly #job = new Task<[() => Promise<Outcome>], Outcome & { problem?: string }>(this, {
    autoRun: false,
    task: ([work]) => work().catch((failure) => ({ news: '', problem: explain(failure) })),
  });
  readonly #unreadable = new Task(this, {
    args: () => [this.#job.value],
    task: () => this.stores.games.listUnreadable(),
  });

  protected override render() {
    const isBusy = this.#job.status === TaskStatus.PENDING;
    const { news, otherSettings, problem } = isBusy
      ? { news: t('workingNews') }
      : (this.#job.value ?? {});
    const action = (label: string, onClick: () => void, icon?: string) =>
      button({ label, icon, look: 'plain', disabled: isBusy, onClick });
    const save = () => this.#run(() => saveBackup(this.stores, this.#settings()));
    const pick = () =>
      pickFile('.json,.txt,application/json', (file) => this.#run(() => this.#import(file)));
    const useSettings = async () => {
      this.#settings().change({ language: undefined, ...otherSettings });
      await this.#settings().languageReady;
      return { news: t('settingsApplied') };
    };
    return html`<div class="form">
      <h3>${t('backup')}</h3>
      <p class="note">${t('backupNote')}</p>
      <div class="row">
        ${action(t('export'), save, ICON_DOWNLOAD)} ${action(t('import'), pick, ICON_UPLOAD)}
      </div>
      ${isBusy ? html`<progress aria-label=${t('working')} max="100" value=${this.percent ?? nothing}></progress>` : nothing}
      <p role="status">${liveText(news)}</p>
      ${otherSettings && action(t('useSettings'), () => this.#run(useSettings))}
      ${problemLine(problem)} ${this.#renderUnreadable(this.#unreadable.value ?? [])}
    </div>`;
  }

  #renderUnreadable(games: UnreadableGame[]) {
    if (games.length === 0) return nothing;
    return html`<h3>${t('setAside')}</h3>
      <p class="note">${t('setAsideNote')}</p>
      <ul>
        ${games.map((game) => html`<li>${describeUnreadable(game)}</li>`)}
      </ul>`;
  }

  #run(work: () => Promise<Outcome>): void {
    this.percent = undefined;
    void this.#job.run([work]);
  }

  async #import(file: File): Promise<Outcome> {
    const outcome = await openBackup(this.stores, this.#settings(), file, (fraction) => {
      this.percent = Math.floor(100 * fraction);
    });
    this.dispatchEvent(new Event('backup-import', { bubbles: true, composed: true }));
    return outcome;
  }
}

define('playtags-backup', BackupSection);
