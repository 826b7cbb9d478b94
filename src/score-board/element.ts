import { html, nothing, type PropertyDeclarations } from 'lit';
import { isWhole } from '../core/checks.js';
import type { Messages } from '../i18n/messages.js';
import { checkResult, type GameResult } from '../core/result.js';
import { define } from '../element/define.js';
import { RESULTS_WANTED, type ResultsWanted } from '../element/events.js';
import { GuestElement } from '../element/guest-element.js';
import { Notices } from '../element/controllers/notices.js';
import type { ResultRepository } from '../storage/result-repository.js';
import { controlStyles } from '../ui/control-styles.js';
import { button } from '../ui/controls.js';
import { dialogStyles } from '../ui/dialog-styles.js';
import { Dialogs } from '../ui/dialogs.js';
import { ICON_TRASH } from '../ui/icons.js';
import { guestStyles, themeStyles } from '../ui/theme-styles.js';
import { whileConnected } from '../ui/while-connected.js';
import { Cards } from './cards.js';
import { renderEmblem } from './emblem.js';
import {
  gameNames,
  scoreBoardError,
  scoreBoardMessages,
  type ScoreBoardMessages,
} from './messages.js';
import { StoredResults } from './stored-results.js';
import { scoreBoardStyles } from './styles.js';

const USUAL_LIMIT = 10;

const typed = (value?: string | number) => String(value ?? '').trim();

/**
 * A card for each game, with its bests, rankings and trends, or for coloring, its finished pictures. Results that name a `player` make a leaderboard, which lists each player once.
 *
 * @tagname score-board
 * @fires {CustomEvent<GameErrorDetail>} game-error - Input was bad or storage failed.
 *
 * @csspart frame - Everything that the element shows.
 * @csspart chart - The box around each chart. A chart needs four results of one variant.
 * @csspart table - Each table of scores. A variant with one result needs none.
 * @csspart button - Every button.
 * @csspart notice - The box that shows an error.
 * @csspart dialog - The question before scores are cleared.
 *
 * @cssprop --playtags-accent - Bests, charts and the newest row. Without it, each game has its own color.
 * @cssprop --playtags-paper - The background around the tables.
 * @cssprop --playtags-board - The background of tables and buttons.
 * @cssprop --playtags-ink - Text.
 * @cssprop --playtags-font - The font family.
 * @cssprop --playtags-radius - The rounding of corners.
 */
export class ScoreBoard extends GuestElement {
  static override styles = [
    guestStyles,
    themeStyles,
    controlStyles,
    dialogStyles,
    scoreBoardStyles,
  ];
  static override properties: PropertyDeclarations = {
    for: {},
    game: {},
    limit: {},
    controls: {},
    storageKey: { attribute: 'storage-key' },
    messages: { attribute: false },
    occasionOf: { attribute: false },
    onClear: { attribute: false },
    linkOf: { attribute: false },
  };
  /** Every text that `messages` can replace, in English. */
  static readonly defaultMessages: Readonly<ScoreBoardMessages> = scoreBoardMessages;

  /** Ids of the games to follow. Without it, every game in the same document or shadow root. */
  declare for?: string;
  /** Shows one game only: `maze`, `disks`, `color` or a game of your own. */
  declare game?: string;
  /** The most rows in each table. The default is 10. */
  declare limit?: string | number;
  /** `none` hides Clear scores. */
  declare controls?: string;
  /** Keeps scores under this name. Without it they last as long as the page. */
  declare storageKey?: string;
  /** Replaces any of the element's texts. The class's `defaultMessages` lists them. */
  declare messages?: Messages<ScoreBoardMessages>;
  /** @internal Lets the app name a result by why it was played, as in “Level 9”. */
  declare occasionOf?: (result: GameResult) => string | undefined;
  /** @internal Tells the app that the player has cleared the scores. */
  declare onClear?: () => void;
  /** @internal Lets the app make a finished picture a link to its game. */
  declare linkOf?: (result: GameResult) => string | undefined;

  readonly #text = this.language.translator(scoreBoardMessages);
  readonly #notices = new Notices(this, this.language);
  readonly #dialogs = new Dialogs(this, { text: this.#text });
  readonly #stored = new StoredResults(this, this.#notices);
  readonly #cards = new Cards(this, this.language, this.#stored);
  #rowCount = USUAL_LIMIT;

  constructor() {
    super('scores');
    whileConnected(this, (signal) => {
      const root = this.getRootNode();
      const tellResults = (event: Event) => (event as ResultsWanted).detail.push(this.results);
      root.addEventListener('game-end', this.#onGameEnd, { capture: true, signal });
      root.addEventListener(RESULTS_WANTED, tellResults, { capture: true, signal });
    });
  }

  /** Every result held, oldest first. */
  get results(): readonly GameResult[] {
    return this.#stored.stores.results.all;
  }

  /** Adds a result, and returns whether it was new and ranked. A bad one gives `game-error`. */
  add(result: GameResult): boolean {
    try {
      const checked = checkResult(result);
      const results = this.#repository();
      if (checked.ranked === false || results.all.some(({ id }) => id === checked.id)) return false;
      this.#cards.reveal(checked);
      results.add(checked);
      return true;
    } catch (failure) {
      this.#notices.report(failure);
      return false;
    }
  }

  /** Removes every result, stored ones too, without asking. */
  clear(): void {
    this.#repository().remove(() => true);
  }

  /** Settles once the stored results are on show. */
  async whenReady(): Promise<void> {
    await this.updateComplete;
    await this.#stored.stores.results.whenSettled();
    await this.updateComplete;
    await this.#stored.album.loading;
    await this.updateComplete;
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    this.#stored.useKey(typed(this.storageKey));
    if (!changed.has('limit')) return;
    // Vue unsets a number property by setting it to 0.
    const value = this.limit === 0 ? '' : typed(this.limit);
    const isGood = isWhole(Number(value), 1, Infinity);
    this.#rowCount = isGood ? Number(value) : USUAL_LIMIT;
    this.#notices.clear(({ code }) => code === 'bad-limit');
    // A listener that mends the attribute must find the element able to update again.
    if (value && !isGood)
      queueMicrotask(() => this.#notices.report(scoreBoardError('bad-limit', { value })));
  }

  protected override render() {
    const text = this.#text;
    const results = this.results.filter(this.#isShown);
    return html`<div class="reset">
      <div class="themed">
        <div class="frame" part="frame" role="group" tabindex="-1" aria-label=${text('name')}>
          ${this.#notices.render(text('dismiss'))}
          ${results.length > 0 ? this.#renderScores(results) : this.#renderEmpty()}
        </div>
        ${this.#dialogs.render()}
      </div>
    </div>`;
  }

  #renderScores(results: GameResult[]) {
    const clear = button({
      label: this.#text('clear'),
      icon: ICON_TRASH,
      look: 'plain',
      onClick: () => void this.#askToClear(),
    });
    return html`${this.#cards.render(results, this.#rowCount)}
    ${typed(this.controls).toLowerCase() === 'none' ? nothing : html`<div class="actions">${clear}</div>`}`;
  }

  #renderEmpty() {
    const game = typed(this.game).toLowerCase();
    return html`<div class="cards">
      <div class="empty">
        <div>${(game ? [game] : Object.keys(gameNames)).map(renderEmblem)}</div>
        <b>${this.#text('emptyTitle')}</b>${this.#text('emptyText')}
      </div>
      <slot name="cards"></slot>
    </div>`;
  }

  async #askToClear(): Promise<void> {
    const text = this.#text;
    const shown = new Set(this.results.filter(this.#isShown).map(({ id }) => id));
    const question = { title: text('clearTitle'), text: text('clearText'), action: text('clear') };
    if (!(await this.#dialogs.confirm(question))) return;
    this.#repository().remove(({ id }) => shown.has(id));
    this.onClear?.();
    // The button that had the keyboard is about to go.
    this.renderRoot.querySelector<HTMLElement>('.frame')?.focus();
  }

  readonly #isShown = ({ game }: GameResult): boolean =>
    ['', game.toLowerCase()].includes(typed(this.game).toLowerCase());

  readonly #onGameEnd = (event: Event): void => {
    const ids = typed(this.for).match(/[^\s,#]+/g);
    const isFollowed =
      !ids || event.composedPath().some((node) => ids.includes((node as Element).id));
    if (isFollowed) this.add((event as CustomEvent<GameResult>).detail);
  };

  /** Catches up with `storage-key` now, so that a method called straight after it is set sees it. */
  #repository(): ResultRepository {
    this.#stored.useKey(typed(this.storageKey));
    return this.#stored.stores.results;
  }
}

define('score-board', ScoreBoard);

declare global {
  interface HTMLElementTagNameMap {
    'score-board': ScoreBoard;
  }
}
