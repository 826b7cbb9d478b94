import { html, nothing, type ReactiveElement } from 'lit';
import type { GameResult } from '../core/result.js';
import { gameTitle, pictureOfResult, resultTitle } from '../games/titles.js';
import type { Language } from '../i18n/language.js';
import { isOwnId } from '../pictures/model/own-id.js';
import { button } from '../ui/controls.js';
import { liveText } from '../ui/live-text.js';
import { renderEmblem } from './emblem.js';
import { renderLeague } from './league.js';
import { scoreBoardMessages } from './messages.js';
import {
  groupResults,
  isPerfect,
  leagueKeyOf,
  leaguesOf,
  playerOf,
  type League,
} from './ranking.js';
import type { StoredResults } from './stored-results.js';
import type { TableContext } from './table.js';

type Host = ReactiveElement & {
  messages?: object;
  occasionOf?: (result: GameResult) => string | undefined;
  linkOf?: (result: GameResult) => string | undefined;
};

/** How many a card shows at first, and how many each press of its button adds. */
const FIRST_COUNTS = { leagues: 3, pictures: 9 };
const MORE_COUNT = 24;

/** A card for each game, and how far the player has unfolded them. */
export class Cards {
  readonly #host: Host;
  readonly #language: Language;
  readonly #stored: StoredResults;
  readonly #text;
  /** By league, where the player or a new result has chosen. */
  readonly #isOpen = new Map<string, boolean>();
  /** By game, where the player has asked for more. */
  readonly #shownCounts = new Map<string, number>();

  constructor(host: Host, language: Language, stored: StoredResults) {
    this.#host = host;
    this.#language = language;
    this.#stored = stored;
    this.#text = language.translator(scoreBoardMessages);
  }

  /** Opens the ranking that a result is in, and folds the others. */
  reveal(result: GameResult): void {
    this.#isOpen.clear();
    this.#isOpen.set(leagueKeyOf(result), true);
  }

  /** `results` are oldest first, and there is at least one. */
  render(results: readonly GameResult[], limit: number) {
    const newest = results.at(-1)!;
    const context = { text: this.#text, lang: this.#language.locale?.lang, limit, newest };
    const isSole = results.every(
      ({ game, variant }) => game === newest.game && variant === newest.variant,
    );
    const cards = groupResults(results, ({ game }) => game).map(([game, history]) => {
      const isAlbum = pictureOfResult(history[0]!) !== undefined && !history.some(playerOf);
      return html`<div class="card" data-game=${game} role="group" aria-label=${this.#nameOf(game)}>
        ${isAlbum ? this.#renderAlbum(game, history) : this.#renderLeagues(game, history, isSole, context)}
      </div>`;
    });
    return html`<div class="cards">${cards}<slot name="cards"></slot></div>`;
  }

  #renderHead(game: string, tallies: string[]) {
    return html`<div class="head">
      ${renderEmblem(game)}<b>${liveText(this.#nameOf(game))}</b>
      <p>${tallies.map((tally) => html`<span>${liveText(tally)}</span> `)}</p>
    </div>`;
  }

  #renderLeagues(game: string, history: GameResult[], isSole: boolean, context: TableContext) {
    const text = this.#text;
    const leagues = leaguesOf(history);
    const perfectCount = history.filter(isPerfect).length;
    const tallies = [text('played', { count: history.length })];
    if (perfectCount > 0) tallies.push(text('perfect', { count: perfectCount }));
    const renderOne = (league: League) => {
      const title = this.#titleOf(league.latest);
      const onToggle = (isOpen: boolean) => {
        this.#isOpen.set(league.key, isOpen);
        this.#host.requestUpdate();
      };
      const view = {
        title,
        occasion: this.#occasionOf(league),
        fullTitle: text('league', { game: this.#nameOf(game), variant: title }),
        isFeatured: league === leagues[0],
        isOpen: this.#isOpen.get(league.key) ?? isSole,
        onToggle,
      };
      return renderLeague(league, view, context);
    };
    const { shown, more } = this.#cut(game, leagues, FIRST_COUNTS.leagues);
    // The head counts one player's games. A leaderboard has many players, and its own title.
    const head = leagues.every(({ isLeaderboard }) => isLeaderboard)
      ? nothing
      : this.#renderHead(game, tallies);
    return html`${head}${shown.map(renderOne)}${more}`;
  }

  #renderAlbum(game: string, history: GameResult[]) {
    const { album, stores } = this.#stored;
    const pictures = groupResults(history, (result) => pictureOfResult(result)!);
    const { shown, more } = this.#cut(game, pictures, FIRST_COUNTS.pictures);
    const renderOne = ([id, results]: [string, GameResult[]]) => {
      const picture = album.pictureOf(stores, id);
      const title = this.#titleOf(results.at(-1)!, isOwnId(id) ? picture?.name : undefined);
      const href = picture && this.#host.linkOf?.(results.at(-1)!);
      const content = html` ${picture ? html`<span class="emblem" aria-hidden="true">${picture.canvas}</span>` : renderEmblem('')}
        <bdi class="title">${liveText(title)}</bdi>`;
      return html`<li>${href ? html`<a href=${href}>${content}</a>` : content}</li>`;
    };
    return html`${this.#renderHead(game, [this.#text('pictureCount', { count: pictures.length })])}
      <ul class="album" role="list">
        ${shown.map(renderOne)}
      </ul>
      ${more}`;
  }

  /** The items of a game's card that are on show, and a button for more if there are any. */
  #cut<Item>(game: string, items: Item[], firstCount: number) {
    const count = this.#shownCounts.get(game) ?? firstCount;
    const isAll = count >= items.length;
    // The button stays once all are shown, so that the keyboard is not lost.
    const onClick = () => {
      this.#shownCounts.set(game, isAll ? firstCount : count + MORE_COUNT);
      this.#host.requestUpdate();
    };
    const label = isAll
      ? this.#text('showFewer')
      : this.#text('showMore', { count: items.length - count });
    return {
      shown: items.slice(0, count),
      more: items.length > firstCount ? button({ label, look: 'plain', onClick }) : nothing,
    };
  }

  /** Why a league was played, if the reason was the same each time. */
  #occasionOf({ history, latest }: League): string | undefined {
    const { occasionOf } = this.#host;
    const occasion = occasionOf?.(latest);
    return history.every((result) => occasionOf?.(result) === occasion) ? occasion : undefined;
  }

  /** `messages` can name any game, under its `game` as the key. */
  #nameOf(game: string): string {
    return this.#language.translate(game) ?? gameTitle(game, this.#language.locale);
  }

  #titleOf(result: GameResult, ownName?: string): string {
    const { game, variant, label } = result;
    // A page that translates the tags through `messages` has its words only in the labels.
    // An own picture's label is just its name.
    const isTranslated = !isOwnId(variant) && Object.hasOwn(this.#host.messages ?? {}, game);
    if (isTranslated && label !== undefined) return label;
    return resultTitle({ game, variant, label: ownName ?? label }, this.#language.locale);
  }
}
