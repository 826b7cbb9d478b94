import { Task } from '@lit/task';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import { joined, pageLocale } from '../../../i18n/page-text.js';
import { queryOf } from '../../../player/links.js';
import {
  keepHandIns,
  readTables,
  removeRows,
  type ClassTable,
} from '../../../player/packs/class-table.js';
import { findHandIns, type Found } from '../../../player/packs/hand-in-code.js';
import type { HandIn } from '../../../player/packs/hand-in.js';
import { isOutdated, sendingsOf, sentFrom } from '../../../player/packs/homework.js';
import { readPack, type Pack } from '../../../player/packs/pack.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { menuField } from '../../../ui/fields.js';
import { ICON_ADD, ICON_DOWNLOAD, ICON_PRINT, ICON_TRASH } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { dateText } from '../../shell/date-text.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import { t } from './messages.js';
import { isEmpty, PasteForm } from './paste-form.js';
import { readPuzzleTitles } from './puzzle-titles.js';
import { NO_RECEIPT, renderReceipt, type Receipt } from './receipt.js';
import { downloadCsv } from './spreadsheet.js';
import { classStyles } from './styles.js';
import { renderKey, renderMostMissed, renderPupils, renderWork } from './tables.js';

type TitledTable = ClassTable & { puzzleTitles: string[]; isOutdated: boolean };

/** Takes in hand-ins, and shows the table of one homework. */
export class ClassPage extends Page {
  static override styles = [Page.styles, fieldStyles, classStyles];
  static override properties: PropertyDeclarations = {
    wanted: { state: true },
    receipt: { state: true },
    isFindingPack: { state: true },
  };

  /** A homework, or a pack with all that was sent of it. Without either, the latest table shows. */
  declare wanted: { homeworkIds: string[]; pack?: Pack } | undefined;
  declare receipt: Receipt | undefined;
  /** Meanwhile the latest table would show, which may be another pack's. */
  declare isFindingPack: boolean;

  readonly #pasteForm = new PasteForm(this, (found) => {
    this.dialogs.close();
    void this.attempt(() => this.#takeIn(found).then(() => this.#keepAddress()));
  });
  readonly #tables = this.reading(
    () => [this.stores.handIns, this.stores.homework],
    () => readTables(this.stores, pageLocale()?.lang),
  );
  /** Titles take the building of a homework's mazes, so only the table on show gets them. */
  readonly #titled = new Task(this, {
    args: () => [this.#table, pageLocale()?.lang] as const,
    task: async ([table]): Promise<TitledTable | undefined> =>
      table && {
        ...table,
        puzzleTitles: await readPuzzleTitles(this.stores, table),
        isOutdated: await isOutdated(this.stores, table.homeworkId),
      },
    onError: this.report,
  });

  override get lastingAddress(): string {
    if (!this.wanted) return super.lastingAddress;
    const { pack, homeworkIds } = this.wanted;
    return `#/class?${queryOf(pack ? { pack: pack.id } : { homework: homeworkIds[0]! })}`;
  }

  protected override async open({ query }: Route): Promise<void> {
    const { pack, homework } = Object.fromEntries(new URLSearchParams(query));
    this.receipt = undefined;
    this.wanted = homework ? { homeworkIds: [homework] } : undefined;
    this.isFindingPack = Boolean(pack);
    if (pack) await this.#showPack(pack).finally(() => (this.isFindingPack = false));
    if (pack || homework || !query) return;
    const found = await findHandIns(query);
    await this.#takeIn(isEmpty(found) ? { handIns: [], damaged: [location.hash] } : found);
  }

  protected override render() {
    const tables = this.#tables.value;
    if (!tables || this.isFindingPack) return nothing;
    const [table, titled] = [this.#table, this.#titled.value];
    const hasChoice = tables.length > (table ? 1 : 0);
    return html`<div class="form">
        ${renderReceipt(this.receipt ?? NO_RECEIPT)}
        ${hasChoice ? this.#renderChoice(tables, table) : nothing}
        ${titled?.isOutdated ? html`<p class="note on-screen">${t('outdatedTable')}</p>` : nothing}
        ${table ? this.#renderTable(titled ?? table, titled?.puzzleTitles) : this.#renderBeginning()}
        <p class="note">${t('handInCaveat')}</p>
      </div>
      ${this.dialogs.render()}`;
  }

  get #table(): ClassTable | undefined {
    const { wanted } = this;
    const tables = this.#tables.value ?? [];
    const firstOf = (ids: string[] = []) =>
      tables.find(({ homeworkId }) => ids.includes(homeworkId));
    if (this.isFindingPack) return undefined;
    if (!wanted?.pack) return firstOf(wanted?.homeworkIds) ?? tables[0];
    return firstOf(sendingsOf(wanted.pack).map(({ id }) => id)) ?? firstOf(wanted.homeworkIds);
  }

  #renderChoice(tables: ClassTable[], shown: ClassTable | undefined) {
    const choices = tables.map(({ homeworkId, title, rows }): [string, string] => {
      // An option can hold no `<bdi>`.
      const date = dateText(Math.max(...rows.map(({ at }) => at)));
      return [
        homeworkId,
        joined(`\u2068${title}\u2069`, date, t('pupilCount', { count: rows.length })),
      ];
    });
    if (!shown) choices.unshift(['', this.wanted?.pack?.name ?? '']);
    const choose = (homeworkId: string) => {
      this.wanted = { homeworkIds: [homeworkId] };
      this.receipt = undefined;
      this.#keepAddress();
    };
    return html`<div class="on-screen">
      ${menuField(t('whichHomework'), choices, shown?.homeworkId ?? '', choose)}
    </div>`;
  }

  #renderBeginning() {
    const name = this.wanted?.pack?.name;
    return html`${name ? html`<h2>${liveText(t('noHandInsFor', { name }))}</h2>` : nothing}
    ${this.#pasteForm.render()}`;
  }

  /** The heading does not wait for the puzzles' titles, as it takes the focus from the form. */
  #renderTable(table: ClassTable, puzzleTitles: string[] | undefined) {
    const { title, rows } = table;
    const count = rows.filter(({ puzzles }) =>
      puzzles.every(({ isFinished }) => isFinished),
    ).length;
    return html`<div class="top">
        <div>
          <h2><bdi>${liveText(title)}</bdi></h2>
          <p class="note">${liveText(t('finishedAll', { count, total: rows.length }))}</p>
        </div>
        ${puzzleTitles && this.#renderActions(table, puzzleTitles)}
      </div>
      ${puzzleTitles && this.#renderResults(table, puzzleTitles)}`;
  }

  #renderActions(table: ClassTable, puzzleTitles: string[]) {
    const paste = () => this.dialogs.open(t('addHandIns'), this.#pasteForm.render);
    const save = () => void this.attempt(() => downloadCsv(table, puzzleTitles));
    return html`<div class="row on-screen">
      ${button({ label: t('addHandIns'), icon: ICON_ADD, look: 'primary', onClick: paste })}
      ${button({ label: t('printTable'), icon: ICON_PRINT, look: 'plain', onClick: () => print() })}
      ${button({ label: t('downloadCsv'), icon: ICON_DOWNLOAD, look: 'plain', onClick: save })}
    </div>`;
  }

  #renderResults({ title, rows }: ClassTable, puzzleTitles: string[]) {
    const remove = () => void this.#remove(rows, t('deleteTable'), t('deleteTableText'));
    return html`<div class="pupils">
        ${renderPupils(title, rows, (row) => this.#openWork(row, puzzleTitles))}
      </div>
      <div class="split">${renderKey(puzzleTitles)} ${renderMostMissed(rows)}</div>
      <div class="row on-screen">
        ${button({ label: t('deleteTable'), icon: ICON_TRASH, look: 'plain', onClick: remove })}
      </div>`;
  }

  #openWork(row: HandIn, puzzleTitles: string[]): void {
    const remove = () => void this.#remove([row], t('removeRow'), t('removeRowText'));
    this.dialogs.open(
      row.name,
      () =>
        html`<div class="form roomy">${renderWork(row, puzzleTitles)}</div>
          ${button({ label: t('removeRow'), icon: ICON_TRASH, look: 'plain', onClick: remove })}`,
    );
  }

  async #showPack(id: string): Promise<void> {
    const pack = await readPack(this.stores, id);
    if (!pack) return;
    const sent = await sentFrom(this.stores, pack);
    this.wanted = { homeworkIds: sent.map((homework) => homework.id), pack };
  }

  #keepAddress(): void {
    if (this.isConnected) history.replaceState(history.state, '', this.lastingAddress);
  }

  async #takeIn({ handIns, damaged }: Found): Promise<void> {
    const news = await keepHandIns(this.stores, handIns);
    const pack = this.wanted?.pack;
    const sent = pack ? await sentFrom(this.stores, pack) : [];
    const isOfPack = ({ homeworkId }: HandIn) => sent.some(({ id }) => id === homeworkId);
    // Show the table of the last hand-in, preferring the present pack: a late one may be for older
    // homework.
    const candidates = news.length > 0 ? news : handIns;
    const last = candidates.findLast(isOfPack) ?? candidates.at(-1);
    if (last) this.wanted = { homeworkIds: [last.homeworkId] };
    this.receipt = { added: news.length, known: handIns.length - news.length, damaged };
  }

  async #remove(rows: HandIn[], action: string, text: string): Promise<void> {
    if (!(await this.dialogs.confirm({ title: action, text, action }))) return;
    this.dialogs.close();
    this.receipt = undefined;
    await this.attempt(() => removeRows(this.stores, rows));
  }
}

define('playtags-class', ClassPage);
