import { css, html, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../element/define.js';
import '../../../homework/element.js';
import type { HomeworkHost } from '../../../homework/element.js';
import { takeFields } from '../../../player/links.js';
import type { HandIn } from '../../../player/packs/hand-in.js';
import { forgetUnusedHomework } from '../../../player/packs/forget-homework.js';
import { keepHomework, readHomeworkLink, type Homework } from '../../../player/packs/homework.js';
import { listWorkOn, removeWork } from '../../../player/packs/work.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { folded } from '../../../ui/fields.js';
import { ICON_TRASH } from '../../../ui/icons.js';
import { consume, settingsContext } from '../../shell/contexts.js';
import { renderHomeLink } from '../../shell/navigation.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import { leaveSheetEntry, noteOnEntry, presentEntry } from '../../shell/sheet-history.js';
import { t } from './messages.js';

const pageStyles = css`
  playtags-homework {
    height: 100%;
  }
  summary {
    color: var(--muted);
    font-size: 0.9em;
  }
  [slot='start'] {
    display: flex;
    margin-inline-start: -6px;
  }
`;

/** `puzzle` is the number of the one on show, and the rest is the teacher's link. */
const splitQuery = (query: string) => takeFields(query, ['puzzle']);

/** A homework's link. The address keeps it, so that it can be reloaded, bookmarked and passed on. */
export class HomeworkPage extends Page {
  static override styles = [Page.styles, fieldStyles, pageStyles];
  static override properties: PropertyDeclarations = {
    homework: { state: true },
    index: { state: true },
  };

  declare homework: Homework | undefined;
  declare index: number | undefined;

  readonly #settings = consume(this, settingsContext);

  override get lastingAddress(): string {
    return `#/homework?${this.route.query}`;
  }

  protected override async open({ query }: Route, signal: AbortSignal): Promise<void> {
    const { taken, rest } = splitQuery(query);
    const homework = await readHomeworkLink(rest).catch(this.report);
    if (signal.aborted) return;
    this.homework = homework ?? undefined;
    this.index = taken.puzzle ? Number(taken.puzzle) - 1 : undefined;
    if (homework) await keepHomework(this.stores, homework);
  }

  protected override render() {
    const { homework } = this;
    if (!homework) return renderHomeLink();
    const host: HomeworkHost = {
      stores: this.stores,
      report: this.report,
      show: (index) => void this.#show(index),
      handIn: (handIn) => void this.attempt(() => this.#handIn(handIn)),
    };
    const remove = button({
      label: t('removeHomework'),
      icon: ICON_TRASH,
      look: 'plain',
      onClick: () => void this.attempt(() => this.#removeAllWork(homework)),
    });
    const element = html`<playtags-homework
      .host=${host}
      .homework=${homework}
      .index=${this.index}
      .feedback=${this.#settings().feedback}
    >
      <span slot="start">${renderHomeLink()}</span>
      <div slot="device">${folded(t('forTheTeacher'), remove)}</div>
    </playtags-homework>`;
    return html`${keyed(homework.id, element)} ${this.dialogs.render()}`;
  }

  /** From any puzzle, the system's Back leads to the list, and from there out of the homework. */
  async #show(index: number | undefined): Promise<void> {
    await leaveSheetEntry();
    const list = `#/homework?${splitQuery(this.route.query).rest}`;
    const { isAboveList = false } = presentEntry();
    if (index === undefined) return isAboveList ? history.back() : location.replace(list);
    const address = list.replace('?', `?puzzle=${index + 1}&`);
    const isOnList = this.index === undefined;
    if (isOnList) location.assign(address);
    else location.replace(address);
    noteOnEntry({ isAboveList: isOnList || isAboveList });
  }

  async #handIn(handIn: HandIn): Promise<void> {
    const sheet = await this.dialogs.waitFor(import('./hand-in-sheet.js'));
    await sheet?.openHandInSheet(this, handIn);
  }

  async #removeAllWork(homework: Homework): Promise<void> {
    const question = {
      title: t('removeHomework'),
      text: t('removeHomeworkText'),
      action: t('removeHomeworkAction'),
    };
    if (!(await this.dialogs.confirm(question))) return;
    const works = await listWorkOn(this.stores, homework);
    await Promise.all(works.map((work) => removeWork(this.stores, work)));
    await forgetUnusedHomework(this.stores);
  }
}

define('playtags-homework-page', HomeworkPage);
