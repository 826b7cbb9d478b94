import { Task } from '@lit/task';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import { homeworkLink, homeworkOf, puzzlesIn, sentFrom } from '../../../player/packs/homework.js';
import type { Pack } from '../../../player/packs/pack.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { checkField, problemLine } from '../../../ui/fields.js';
import { download } from '../../../ui/files.js';
import { ICON_DOWNLOAD } from '../../../ui/icons.js';
import { CHAT_LETTERS } from '../../dialogs/share/share-sheet.js';
import { urlOf } from '../../dialogs/share/url.js';
import { AppElement } from '../../shell/app-element.js';
import { explain } from '../../shell/failures.js';
import { t } from './messages.js';

/** A pack's link and QR code for a class, and its zip for a learning platform. */
export class SendSheet extends AppElement {
  static override styles = [AppElement.styles, fieldStyles];
  static override properties: PropertyDeclarations = {
    pack: { attribute: false },
    hasVersions: { attribute: false },
    problem: { state: true },
  };

  declare pack: Pack;
  declare hasVersions: boolean;
  declare problem: string | undefined;

  readonly #sending = new Task(this, {
    args: () => [this.pack, this.hasVersions] as const,
    task: async ([pack, hasVersions]) => {
      const homework = homeworkOf(pack, hasVersions);
      // The class's table needs the homework for its column titles. Storing it again makes it the
      // latest.
      void this.stores.homework.put(homework.id, homework);
      return { homework, link: await homeworkLink(homework) };
    },
    onError: (failure) => (this.problem = explain(failure)),
  });

  protected override render() {
    const link = this.#sending.value?.link;
    const isLong = link && urlOf(link).length > CHAT_LETTERS.safe;
    const toggle = (isOn: boolean) => (this.hasVersions = isOn);
    const onClick = () =>
      void this.#saveZip().catch((failure) => (this.problem = explain(failure)));
    return html`<div class="form">
      ${checkField(t('ownVersions'), this.hasVersions, toggle)}
      ${isLong ? html`<div class="notice"><p>${t('longHomeworkLink')}</p></div>` : nothing}
      ${link && html`<playtags-share .sharing=${{ title: this.pack.name, link }}></playtags-share>`}
      <p class="note">${t('sendHomeworkNote')}</p>
      ${button({ label: t('scormDownload'), icon: ICON_DOWNLOAD, look: 'plain', onClick })}
      ${problemLine(this.problem)}
      <p class="note">${t('scormNote')}</p>
    </div>`;
  }

  async #saveZip(): Promise<void> {
    this.problem = undefined;
    const { homework, link } = await this.#sending.taskComplete;
    const { scormZip } = await import('./scorm-zip.js');
    await download(await scormZip(homework, link), homework.name, 'zip');
  }
}

define('playtags-send', SendSheet);

/** Rejects, and offers no link, if the pack would show its pupils an error. */
export async function openSendSheet({ dialogs, stores }: AppElement, pack: Pack): Promise<void> {
  await puzzlesIn(homeworkOf(pack, false), 0);
  // A pupil who gets the link later must get the same one, or their row is in another table.
  const [last] = await sentFrom(stores, pack);
  dialogs.open(
    t('sendHomeworkTitle'),
    () =>
      html`<playtags-send
        .pack=${pack}
        .hasVersions=${last?.hasVersions ?? false}
      ></playtags-send>`,
  );
}
