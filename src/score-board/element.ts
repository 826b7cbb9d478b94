import { html, nothing, type PropertyDeclarations } from 'lit';
import { isWhole } from '../core/checks.js';
import { formatMessage, type Messages, type Translate } from '../i18n/messages.js';
import { checkResult, type GameResult } from '../core/result.js';
import { define } from '../element/define.js';
import { GuestElement } from '../element/guest-element.js';
import { Notices } from '../element/controllers/notices.js';
import { resultTitle } from '../games/titles.js';
import { database } from '../storage/database.js';
import { isStorageFailure } from '../storage/errors.js';
import { ScoreStore } from '../storage/score-store.js';
import { controlStyles } from '../ui/control-styles.js';
import { button, icon } from '../ui/controls.js';
import { dialogStyles } from '../ui/dialog-styles.js';
import { Dialogs } from '../ui/dialogs.js';
import { ICON_STAR, ICON_TRASH } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import { guestStyles, themeStyles } from '../ui/theme-styles.js';
import { Chart } from './chart.js';
import {
  gameNames,
  scoreBoardError,
  scoreBoardMessages,
  type ScoreBoardMessages,
} from './messages.js';
import { leaguesOf, type League } from './ranking.js';
import { scoreBoardStyles } from './styles.js';
import { renderTable } from './table.js';

const USUAL_LIMIT = 10;

const typed = (value?: string | number) => String(value ?? '').trim();

/**
 * High scores by game and variant, and a chart of the recent ones.
 *
 * @tagname score-board
 * @fires {CustomEvent<GameErrorDetail>} game-error - Input was bad or storage failed.
 *
 * @csspart frame - Everything that the element shows.
 * @csspart chart - The box around the chart.
 * @csspart table - Each table of scores.
 * @csspart button - Every button.
 * @csspart notice - The box that shows an error.
 * @csspart dialog - The question before scores are cleared.
 *
 * @cssprop --playtags-accent - The chart's bars and the newest row.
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

  readonly #text: Translate<ScoreBoardMessages> = (key, values) =>
    this.language.translate(key, values) ?? formatMessage(scoreBoardMessages[key], values);
  readonly #notices = new Notices(this, this.language);
  readonly #dialogs = new Dialogs(this, { text: this.#text });
  readonly #chart = new Chart(this);
  #scores = this.#createStore('');
  #root: Node | undefined;
  #rowCount = USUAL_LIMIT;
  /** The league that the player has chosen for the chart. */
  #chartedKey: string | undefined;

  constructor() {
    super('scores');
  }

  /** Every result held, oldest first. */
  get results(): readonly GameResult[] {
    return this.#scores.results;
  }

  /** Adds a result, and returns whether it was new and ranked. A bad one gives `game-error`. */
  add(result: GameResult): boolean {
    try {
      const checked = checkResult(result);
      const scores = this.#currentStore();
      if (checked.ranked === false || scores.results.some(({ id }) => id === checked.id))
        return false;
      this.#chartedKey = undefined;
      scores.add(checked);
      return true;
    } catch (failure) {
      this.#notices.report(failure);
      return false;
    }
  }

  /** Removes every result, stored ones too, without asking. */
  clear(): void {
    this.#currentStore().remove(() => true);
  }

  /** Settles once the stored results are on show. */
  async whenReady(): Promise<void> {
    await this.updateComplete;
    await this.#scores.whenSettled();
    await this.updateComplete;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#root = this.getRootNode();
    this.#root.addEventListener('game-end', this.#onGameEnd, true);
    this.#scores.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#root?.removeEventListener('game-end', this.#onGameEnd, true);
    this.#root = undefined;
    this.#scores.close();
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    this.#currentStore();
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
    const leagues = leaguesOf(this.results.filter(this.#isShown));
    const empty = html`<p class="empty">
      ${icon(ICON_STAR)}<b>${text('emptyTitle')}</b>${text('emptyText')}
    </p>`;
    return html`<div class="reset">
      <div class="themed">
        <div class="frame" part="frame" role="group" tabindex="-1" aria-label=${text('name')}>
          ${this.#notices.render(text('dismiss'))}
          ${leagues.length > 0 ? this.#renderLeagues(leagues) : empty}
        </div>
        ${this.#dialogs.render()} ${this.#chart.theme.render()}
      </div>
    </div>`;
  }

  #renderLeagues(leagues: League[]) {
    const text = this.#text;
    const charted = leagues.find(({ key }) => key === this.#chartedKey) ?? leagues[0]!;
    const scores = this.#chart.show(charted.history).map(({ score }) => score);
    const { canvas } = this.#chart.surface;
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', text('chart', { scores: scores.map(String) }));
    const choose = ({ target }: Event) => {
      this.#chartedKey = (target as HTMLSelectElement).value;
      this.requestUpdate();
    };
    const clear = button({
      label: text('clear'),
      icon: ICON_TRASH,
      look: 'plain',
      onClick: () => void this.#askToClear(),
    });
    const option = (league: League) =>
      html`<option value=${league.key} .selected=${league === charted}>
        ${liveText(this.#titleOf(league))}
      </option>`;
    return html`<div class="chart" part="chart">
        <label
          >${text('recent')}
          ${
            leagues.length > 1
              ? html`<select @change=${choose}>
                  ${leagues.map(option)}
                </select>`
              : nothing
          }</label
        >
        ${canvas}
      </div>
      <div class="leagues">
        ${leagues.map((league) => renderTable(league, this.#titleOf(league), this.#rowCount, leagues[0]!.latest, text, this.language.locale?.lang))}
      </div>
      ${typed(this.controls).toLowerCase() === 'none' ? nothing : html`<div class="actions">${clear}</div>`}`;
  }

  /** `messages` can name any game, under its `game` as the key. */
  #titleOf({ latest }: League): string {
    const { game, label } = latest;
    const standard = Object.hasOwn(gameNames, game)
      ? gameNames[game as keyof typeof gameNames]
      : game;
    // A page that translates the tags through `messages` has its words only in the labels.
    const variant = (this.messages && label) ?? resultTitle(latest, this.language.locale);
    return this.#text('league', { game: this.language.translate(game) ?? standard, variant });
  }

  async #askToClear(): Promise<void> {
    const text = this.#text;
    const shown = new Set(this.results.filter(this.#isShown).map(({ id }) => id));
    const question = { title: text('clearTitle'), text: text('clearText'), action: text('clear') };
    if (!(await this.#dialogs.confirm(question))) return;
    this.#scores.remove(({ id }) => shown.has(id));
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

  /** Results that came before the page named a `storage-key` go on under that key. */
  #currentStore(): ScoreStore {
    const old = this.#scores;
    if (typed(this.storageKey) === old.key) return old;
    old.close();
    this.#notices.clear(isStorageFailure);
    this.#scores = this.#createStore(typed(this.storageKey));
    if (this.isConnected) this.#scores.open();
    if (!old.key && old.results.length > 0) this.#scores.add(...old.results);
    return this.#scores;
  }

  #createStore(key: string): ScoreStore {
    const scores = new ScoreStore(key, database);
    scores.events.subscribe((event) => {
      if (event.type === 'error') this.#notices.report(event.error);
      else if (event.type === 'recovered') this.#notices.clear(isStorageFailure);
      else this.requestUpdate();
    });
    return scores;
  }
}

define('score-board', ScoreBoard);

declare global {
  interface HTMLElementTagNameMap {
    'score-board': ScoreBoard;
  }
}
