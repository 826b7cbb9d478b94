import { css, LitElement, nothing, type PropertyDeclarations } from 'lit';
import { html, unsafeStatic } from 'lit/static-html.js';
import { define } from '../element/define.js';
import type { GameTag } from '../element/game-tag.js';
import type { Occasion } from '../element/game-view.js';
import type { Puzzle } from '../player/packs/homework.js';
import { keepRun, readRun, runOf, type Run } from '../player/packs/work.js';
import type { Stores } from '../storage/stores.js';
import { whileConnected } from '../ui/while-connected.js';

const boardStyles = css`
  :host,
  #tag {
    display: block;
    height: 100%;
  }
  ::part(frame) {
    border-radius: 0;
  }
  /* Until the pupil's puzzle is open, the tag shows a default one. */
  #tag:not([data-open]) {
    visibility: hidden;
  }
`;

/**
 * One puzzle of a pupil's work, for as long as the element lasts. Its tag stores nothing, so the game
 * stays out of the device's own games, scores and dailies.
 *
 * @fires {CustomEvent<unknown>} failure - The puzzle could not be opened.
 */
export class HomeworkBoard extends LitElement {
  static override styles = boardStyles;
  static override properties: PropertyDeclarations = { occasion: {}, feedback: {} };

  declare stores: Stores;
  declare workId: string;
  declare index: number;
  declare puzzle: Puzzle;
  declare occasion: Occasion;
  declare feedback: string | undefined;

  /** Nothing is stored while a stored run is on its way to the board. */
  #isOpen = false;

  constructor() {
    super();
    const catchUp = () => void this.#catchUp();
    whileConnected(this, (signal) => {
      // A tab that was frozen has heard of no change.
      document.addEventListener('visibilitychange', catchUp, { signal });
      return this.stores.pupils.changes.subscribe(catchUp);
    });
  }

  protected override render() {
    const name = unsafeStatic(this.puzzle.game.tag);
    return html`<${name}
      id="tag"
      feedback=${this.feedback ?? nothing}
      .occasion=${this.occasion}
      ><slot name="start" slot="start"></slot><slot name="next" slot="next"></slot></${name}
    >`;
  }

  protected override firstUpdated(): void {
    this.#open().catch((detail: unknown) =>
      this.dispatchEvent(new CustomEvent('failure', { detail })),
    );
  }

  get #tag(): GameTag {
    return this.renderRoot.querySelector('#tag')!;
  }

  async #open(): Promise<void> {
    await this.puzzle.game.loadTag();
    await this.#tag.open(this.puzzle.options);
    await this.#show(await readRun(this.stores, this.workId, this.index));
    this.#tag.game.changes.subscribe(() => this.#keep());
    this.#tag.toggleAttribute('data-open', true);
    this.#tag.focus();
  }

  async #show({ log, elapsedMs, view }: Run): Promise<void> {
    this.#isOpen = false;
    if (log.length > 0) await this.#tag.load({ ...this.#tag.save(), log, elapsedMs, view });
    this.#isOpen = true;
  }

  #keep(): void {
    const { session } = this.#tag.game;
    if (this.#isOpen && session.log.length > 0)
      void keepRun(this.stores, this.workId, this.index, runOf(session));
  }

  /** Another tab may have played on, or taken help. */
  async #catchUp(): Promise<void> {
    const run = await readRun(this.stores, this.workId, this.index);
    if (this.#isOpen && run.log.length > this.#tag.game.session.log.length) await this.#show(run);
  }
}

define('playtags-homework-board', HomeworkBoard);
