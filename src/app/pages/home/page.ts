import { html, nothing, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import type { GameMeta } from '../../../games/meta.js';
import { GAMES } from '../../../games/registry.js';
import { joined } from '../../../i18n/page-text.js';
import { readDays } from '../../../player/daily.js';
import { LEVELS, standingOf, type Standing } from '../../../player/journey.js';
import { linkTo } from '../../../player/links.js';
import { gameName, gameText } from '../../../player/titles.js';
import type { Underway } from '../../../player/underway.js';
import { fieldsOf } from '../../../player/visit.js';
import { button, icon } from '../../../ui/controls.js';
import {
  ICON_CHECK,
  ICON_CODE,
  ICON_DOWNLOAD,
  ICON_PENCIL,
  ICON_PRINT,
  ICON_STAR,
} from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { consume, installerContext, updatesContext } from '../../shell/contexts.js';
import { dailyCardStyles } from '../../shell/daily-card-styles.js';
import { progressOf } from '../../shell/daily-tiles.js';
import { Page } from '../../shell/page.js';
import '../../shell/thumbnail.js';
import { Today } from '../../shell/today.js';
import { readHomework, renderHomework } from './homework-card.js';
import { t } from './messages.js';
import { homeStyles } from './styles.js';
import { renderToday } from './today-card.js';

const OTHERS_A_PAGE = 6;

const resumeLink = ({ visit }: Underway) => linkTo(visit.game.id, fieldsOf(visit));

const renderBoard = (game: GameMeta, underway: Underway | undefined) =>
  html`<span class="board" aria-hidden="true"
    ><playtags-thumbnail .game=${game} .summary=${underway?.summary}></playtags-thumbnail
  ></span>`;

/** The day's puzzles, a card for each game, and the ways to everything else. */
export class HomePage extends Page {
  static override styles = [Page.styles, dailyCardStyles, homeStyles];
  static override properties: PropertyDeclarations = { otherCount: { state: true } };

  /** How many of the other games under way are on show. */
  declare otherCount: number;

  readonly #updates = consume(this, updatesContext);
  readonly #installer = consume(this, installerContext);
  readonly #today = new Today(this);
  readonly #player = this.reading(
    () => [
      this.stores.games,
      this.stores.results,
      this.stores.openings,
      this.stores.pictures,
      this.stores.pupils,
    ],
    async () => {
      const { stores } = this;
      const [underway, days, results, homework] = await Promise.all([
        // Naming a puzzle takes code of its game, which the page can be drawn without.
        import('../../../player/underway.js').then(({ listUnderway }) => listUnderway(stores)),
        readDays(stores),
        stores.results.read(),
        readHomework(stores),
      ]);
      return { underway, days, homework, standing: standingOf(results) };
    },
  );

  constructor() {
    super();
    this.otherCount = OTHERS_A_PAGE;
  }

  protected override render() {
    const player = this.#player.value;
    const underway = player?.underway ?? [];
    const latest = GAMES.map((game) => underway.find(({ visit }) => visit.game === game));
    const others = underway.filter((each) => !latest.includes(each));
    return html`${player?.homework.map(renderHomework)}
      ${renderToday(this.#today.date, player?.days, underway)}
      <div class="games">${GAMES.map((game, index) => this.#renderGame(game, latest[index]))}</div>
      ${this.#renderJourney(player?.standing ?? standingOf([]))}
      ${others.length > 0 ? this.#renderOthers(others) : nothing} ${player && this.#renderExtras()}
      ${this.dialogs.render()}`;
  }

  /** A link names only a puzzle, and opens its latest game, so the chosen game is made the latest. */
  #choosing({ summary }: Underway) {
    return () => void this.stores.games.bringForward(summary);
  }

  #renderGame(game: GameMeta, latest: Underway | undefined) {
    const name = gameName(game);
    // Without `new`, Play would show the ending of the last game.
    const fresh = this.#player.value ? `#/${game.id}?new` : `#/${game.id}`;
    const [verb, label, href] = latest
      ? [t('resume'), t('resumeGame', { name }), resumeLink(latest)]
      : [t('play'), t('playGame', { name }), fresh];
    return html`<article class="game ${game.id}">
      ${renderBoard(game, latest)}
      <h2>${name}</h2>
      <p>
        ${latest ? html`<bdi>${liveText(latest.title())}</bdi> <span>${liveText(progressOf(latest))}</span>` : gameText(game, 'blurb')}
      </p>
      <a
        class="button primary"
        href=${href}
        aria-label=${label}
        @click=${latest && this.#choosing(latest)}
        >${liveText(verb)}</a
      >
    </article>`;
  }

  #renderOthers(others: Underway[]) {
    const hiddenCount = others.length - this.otherCount;
    const more = button({
      label: t('showMore', { count: hiddenCount }),
      look: 'plain',
      onClick: () => void this.#showMore(),
    });
    const renderOne = (underway: Underway) => {
      const { game } = underway.visit;
      return html`<a
        class="button ${game.id}"
        href=${resumeLink(underway)}
        @click=${this.#choosing(underway)}
      >
        ${renderBoard(game, underway)}
        <span
          ><span class="unseen">${t('continue')}</span>
          <bdi>${liveText(underway.title())}</bdi>
          <span class="note">${liveText(joined(gameName(game), progressOf(underway)))}</span></span
        >
      </a>`;
    };
    return html`<section class="underway">
      <h2>${t('alsoUnderway')}</h2>
      <div class="resumes">
        ${others.slice(0, this.otherCount).map(renderOne)} ${hiddenCount > 0 ? more : nothing}
      </div>
    </section>`;
  }

  /** The new games come before the button, so the focus goes back to the first of them. */
  async #showMore(): Promise<void> {
    const firstNew = this.otherCount;
    this.otherCount += 2 * OTHERS_A_PAGE;
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>('.resumes a')[firstNew]?.focus();
  }

  #renderJourney({ next, total }: Standing) {
    const begun = next
      ? t('journeyStanding', { level: next, count: total })
      : t('journeyFinished', { count: total });
    const where = total > 0 ? begun : t('journeyBlurb', { count: LEVELS.length });
    return html`<a class="button way ${LEVELS[0]!.game.id}" href="#/journey"
      >${icon(ICON_STAR)}<b>${t('journey')}</b><span class="note">${liveText(where)}</span></a
    >`;
  }

  #renderExtras() {
    const installer = this.#installer();
    const install = button({
      label: t('install'),
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () => installer.install(this.dialogs),
    });
    return html`<div class="extras">
      <a class="button" href="#/draw">${icon(ICON_PENCIL)} ${t('draw')}</a>
      <a class="button" href="#/print">${icon(ICON_PRINT)} ${t('packs')}</a>
      ${installer.isInstalled ? nothing : install}
      <a class="button" href="#/embed">${icon(ICON_CODE)} ${t('embedGame')}</a>
      <p class="note">${t('promise')}</p>
      <p class="note" role="status">
        ${this.#updates().isOfflineReady ? html`${icon(ICON_CHECK)} ${t('offlineReady')}` : nothing}
      </p>
    </div>`;
  }
}

define('playtags-home', HomePage);
