import { Task } from '@lit/task';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../element/define.js';
import { GuestElement } from '../element/guest-element.js';
import { t as playerText } from '../player/messages.js';
import { keepHomework, puzzlesIn, type Homework, type Puzzle } from '../player/packs/homework.js';
import {
  beginWork,
  changeWork,
  isFinished,
  listWorkOn,
  summaryOf,
  type PupilWork,
} from '../player/packs/work.js';
import type { HandIn } from '../player/packs/hand-in.js';
import type { Stores } from '../storage/stores.js';
import { button } from '../ui/controls.js';
import { ICON_BACK, ICON_PENCIL, ICON_SHARE } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import { whileConnected } from '../ui/while-connected.js';
import './board.js';
import { progressOf, renderPupils, renderPuzzles } from './lists.js';
import { t } from './messages.js';
import './name-form.js';
import type { NameForm } from './name-form.js';
import { homeworkStyles } from './styles.js';

/** What the page around a homework does for it. */
export interface HomeworkHost {
  stores: Stores;
  /** Asks for a puzzle to be on show, or without one, the list. */
  show: (index?: number) => void;
  report: (failure: unknown) => void;
  /** Absent in a learning platform, which knows the pupil and receives the results itself. */
  handIn?: (handIn: HandIn) => void;
}

/**
 * A homework as a pupil sees it: their name, the list of puzzles, and one puzzle. Another homework
 * needs another element.
 *
 * @slot start - Before the homework's name.
 * @slot device - After the list of the pupils on this device.
 */
export class HomeworkElement extends GuestElement {
  static override styles = homeworkStyles;
  static override properties: PropertyDeclarations = {
    index: { attribute: false },
    feedback: {},
    isRenaming: { state: true },
  };

  declare host: HomeworkHost;
  declare homework: Homework;
  /** The puzzle on show. */
  declare index: number | undefined;
  declare feedback: string | undefined;
  declare isRenaming: boolean;

  readonly #puzzlesByVersion = new Map<number, Puzzle[]>();
  /** The heading that the focus was last sent to. */
  #heading: HTMLElement | null = null;
  /** Why a puzzle did not open. It is told back on the list, as the way there clears the page's notices. */
  #failure: unknown;

  readonly #reading = new Task(this, {
    args: () => [this.index],
    task: async () => {
      const works = await listWorkOn(this.host.stores, this.homework);
      const work = works.find(({ isPresent }) => isPresent);
      const version = work?.version ?? 0;
      const puzzles =
        this.#puzzlesByVersion.get(version) ?? (await puzzlesIn(this.homework, version));
      this.#puzzlesByVersion.set(version, puzzles);
      return { works, work, puzzles };
    },
    onError: (failure) => this.host.report(failure),
  });

  constructor() {
    super('app');
    const readAgain = () => {
      // An open board watches its own run, and reading everything again after each move would be
      // slow.
      if (!this.renderRoot.querySelector('playtags-homework-board')) void this.#reading.run();
    };
    whileConnected(this, () => {
      if (this.hasUpdated) readAgain();
      return this.host.stores.pupils.changes.subscribe(readAgain);
    });
  }

  protected override render() {
    return html`<div class="reset"><div class="themed">${this.#renderScreen()}</div></div>`;
  }

  /** A new screen has taken the place of the button that led to it. */
  protected override updated(): void {
    const heading = this.renderRoot.querySelector('h2');
    const form = this.isRenaming && this.renderRoot.querySelector<NameForm>('playtags-name-form');
    if (heading !== this.#heading && document.hasFocus()) (form || heading)?.focus();
    this.#heading = heading;
    if (this.#failure === undefined || this.index !== undefined) return;
    this.host.report(this.#failure);
    this.#failure = undefined;
  }

  #renderScreen() {
    if (!this.#reading.value) return this.#renderPage(nothing);
    const { works, work, puzzles } = this.#reading.value;
    const { index = -1 } = this;
    if (work && puzzles[index]) return this.#renderBoard(work, puzzles, index);
    const content = work
      ? this.#renderWork(work, works, puzzles)
      : this.#renderWelcome(works, puzzles);
    return keyed(`${work?.id}/${work?.name}/${this.isRenaming}`, this.#renderPage(content));
  }

  #renderPage(content: unknown) {
    return html`<div class="page">
      <header>
        <slot name="start"></slot>
        <h2 tabindex="-1"><bdi>${this.homework.name}</bdi></h2>
      </header>
      ${content}
    </div>`;
  }

  #renderWelcome(works: PupilWork[], puzzles: Puzzle[]) {
    const { stores } = this.host;
    const begin = (name: string) => {
      beginWork(stores, this.homework, { name, puzzleCount: puzzles.length });
      // It may have been forgotten with the work of the pupils before.
      void keepHomework(stores, this.homework);
    };
    return html`<section>
        <p class="lead">${liveText(playerText('puzzleCount', { count: puzzles.length }))}</p>
        <playtags-name-form
          .action=${t('beginHomework')}
          .taken=${works.map(({ name }) => name)}
          .onName=${begin}
        ></playtags-name-form>
      </section>
      ${renderPupils(works, (work) => void changeWork(stores, work, { isPresent: true }))}
      ${works.length > 0 ? html`<slot name="device"></slot>` : nothing}`;
  }

  #renderWork(work: PupilWork, works: PupilWork[], puzzles: Puzzle[]) {
    if (this.isRenaming) return this.#renderRenaming(work, works);
    const { show, handIn } = this.host;
    const next = work.runs.findIndex((run) => !isFinished(run));
    const isDone = next < 0;
    const hasBegun = work.runs.some(({ log, stars }) => log.length > 0 || stars > 0);
    const goOn = button({
      label: t(hasBegun ? 'homeworkGoOn' : 'beginHomework'),
      look: 'primary',
      onClick: () => show(next),
    });
    const ownButtons = [
      button({
        label: t('handIn'),
        icon: ICON_SHARE,
        look: isDone ? 'primary' : 'plain',
        onClick: () => handIn?.(summaryOf(this.homework, work, puzzles)),
      }),
      this.#renderNextPupil(works),
    ];
    return html`<section>
        ${handIn ? this.#renderName(work) : nothing}
        <p class="standing">
          ${liveText(progressOf(work))}
          ${isDone ? html`<b>${liveText(t('homeworkDone'))}</b>` : nothing}
        </p>
        <div class="meter" aria-hidden="true">
          ${work.runs.map((run) => html`<i class=${isFinished(run) ? 'done' : ''}></i>`)}
        </div>
      </section>
      ${renderPuzzles(puzzles, work, show)}
      <div class="ways">${isDone ? nothing : goOn} ${handIn ? ownButtons : nothing}</div>`;
  }

  #renderNextPupil(works: PupilWork[]) {
    const leave = () => {
      this.isRenaming = false;
      // After a backup has been imported, several pupils may be marked as present.
      for (const each of works)
        if (each.isPresent) void changeWork(this.host.stores, each, { isPresent: false });
    };
    return button({ label: t('nextPupil'), look: 'plain', onClick: leave });
  }

  #renderName({ name }: PupilWork) {
    const onClick = () => (this.isRenaming = true);
    return html`<p class="lead">
      <bdi translate="no">${name}</bdi>
      ${button({ label: t('changePupilName'), icon: ICON_PENCIL, look: 'bare', onClick })}
    </p>`;
  }

  /** On a shared tablet, the next pupil must not take this for the way to begin. */
  #renderRenaming(work: PupilWork, works: PupilWork[]) {
    const rename = (name: string) => {
      this.isRenaming = false;
      void changeWork(this.host.stores, work, { name });
    };
    return html`<section>
        <playtags-name-form
          .name=${work.name}
          .action=${t('savePupilName')}
          .taken=${works.filter((other) => other !== work).map(({ name }) => name)}
          .onName=${rename}
        ></playtags-name-form>
      </section>
      <p class="note">${liveText(t('renamingNote'))}</p>
      <div class="ways">${this.#renderNextPupil(works)}</div>`;
  }

  #renderBoard({ id, runs }: PupilWork, puzzles: Puzzle[], index: number) {
    const { stores, show } = this.host;
    const open = [...runs.keys()].filter((at) => at !== index && !isFinished(runs[at]!));
    const next = open.find((at) => at > index) ?? open[0];
    const title = t('homeworkPuzzle', { number: index + 1, total: puzzles.length });
    const onward = t(next === undefined ? 'backToHomework' : 'nextHomeworkPuzzle');
    const onFailure = ({ detail }: CustomEvent<unknown>) => {
      this.#failure = detail;
      show();
    };
    return keyed(
      `${id}/${index}`,
      html`<playtags-homework-board
        class=${puzzles[index]!.game.id}
        .stores=${stores}
        .workId=${id}
        .index=${index}
        .puzzle=${puzzles[index]}
        .occasion=${{ title, repeats: true, isFixed: true }}
        .feedback=${this.feedback}
        @failure=${onFailure}
      >
        <span slot="start"
          >${button({ label: t('backToHomework'), icon: ICON_BACK, look: 'bare', onClick: () => show() })}</span
        >
        <span slot="next"
          >${button({ label: onward, look: 'primary', onClick: () => show(next) })}</span
        >
      </playtags-homework-board>`,
    );
  }
}

define('playtags-homework', HomeworkElement);
