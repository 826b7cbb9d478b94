import { html, nothing } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { GameMeta } from '../../core/meta.js';
import type { GameResult } from '../../core/result.js';
import { isOwnId } from '../../pictures/model/own-id.js';
import type { GameSummary } from '../../storage/summary.js';
import { button, icon } from '../../ui/controls.js';
import {
  ICON_CHECK,
  ICON_CODE,
  ICON_DOWNLOAD,
  ICON_PENCIL,
  ICON_PRINT,
  ICON_STAR,
} from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { renderArt } from '../art.js';
import { localDate } from '../daily.js';
import { gameById, GAMES, loadGameList } from '../games.js';
import { linkTo } from '../links.js';
import type { PlayerRecord } from '../progress/record.js';
import type { Shell } from '../shell.js';
import { formatDate, joined, t } from '../text.js';
import { Boards } from './boards.js';

const OTHERS_A_PAGE = 6;

/** The games that are begun and not ended, the latest first, and one for each puzzle. */
async function findUnderway(): Promise<GameSummary[]> {
  const gameList = await loadGameList();
  const lists = await Promise.all(GAMES.map(({ id }) => gameList.list(id)));
  const byLink = new Map<string, GameSummary>();
  for (const summary of lists.flat().sort((a, b) => b.updatedAt - a.updatedAt)) {
    const link = linkTo(summary.game, summary.options);
    if (summary.isUnderway && !byLink.has(link)) byLink.set(link, summary);
  }
  return [...byLink.values()];
}

/** A mystery's name would give it away. */
const labelOf = ({ label, view, options }: GameSummary) =>
  view?.isMystery === true && !isOwnId(options.picture ?? '') ? t('Mystery') : label;

const progressOf = ({ progress, elapsedMs }: GameSummary) =>
  progress === undefined ? formatTime(elapsedMs) : t('{progress}%', { progress });

export class HomePage {
  readonly #shell: Shell;
  /** Absent until storage has been read. */
  #underway: GameSummary[] | undefined;
  #progress: { record: PlayerRecord; describe: (result: GameResult) => string } | undefined;
  #otherCount = OTHERS_A_PAGE;
  readonly #boards: Boards;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#boards = new Boards(shell.refresh);
  }

  async refresh(): Promise<void> {
    const reading = import('../progress/record.js').then(
      async ({ readRecord, describeFinish }) => ({
        record: await readRecord(this.#shell),
        describe: describeFinish,
      }),
    );
    [this.#underway, this.#progress] = await Promise.all([
      findUnderway(),
      reading.catch(() => undefined),
    ]);
    this.#shell.refresh();
  }

  render() {
    const underway = this.#underway ?? [];
    const latest = GAMES.map(({ id }) => underway.find(({ game }) => game === id));
    const others = underway.filter((summary) => !latest.includes(summary));
    return html`${this.#renderToday()}
      <div class="games">${GAMES.map((game, index) => this.#renderGame(game, latest[index]))}</div>
      ${this.#renderJourney()} ${others.length > 0 ? this.#renderOthers(others) : nothing}
      ${this.#underway && this.#renderExtras()}`;
  }

  #renderGame(game: GameMeta, latest: GameSummary | undefined) {
    const { id, blurb, art } = game;
    const name = t(game.name);
    // Without `new`, Play would show the ending of the last game.
    const fresh = this.#underway ? `#/${id}?new` : `#/${id}`;
    const [verb, label, href] = latest
      ? [t('Resume'), t('Resume {name}', { name }), linkTo(id, latest.options)]
      : [t('Play'), t('Play {name}', { name }), fresh];
    return html`<article class="game ${id}">
      <span class="board" aria-hidden="true"
        >${(latest && this.#boards.ofGame(latest)) ?? renderArt(art)}</span
      >
      <h2>${name}</h2>
      <p>
        ${latest ? html`<bdi>${liveText(labelOf(latest))}</bdi> <span>${liveText(progressOf(latest))}</span>` : t(blurb)}
      </p>
      <a class="button primary" href=${href} aria-label=${label}>${liveText(verb)}</a>
    </article>`;
  }

  #renderOthers(others: GameSummary[]) {
    const hiddenCount = others.length - this.#otherCount;
    const showMore = () => {
      this.#otherCount += 2 * OTHERS_A_PAGE;
      this.#shell.refresh();
    };
    const renderOne = (summary: GameSummary) =>
      html`<a class="button ${summary.game}" href=${linkTo(summary.game, summary.options)}>
        <span class="board" aria-hidden="true">${this.#boards.ofGame(summary)}</span>
        <span
          ><span class="unseen">${t('Continue')}</span> <bdi>${liveText(labelOf(summary))}</bdi>
          <span class="note"
            >${liveText(joined(t(gameById(summary.game)!.name), progressOf(summary)))}</span
          ></span
        >
      </a>`;
    return html`<section class="underway">
      <h2>${t('Also under way')}</h2>
      <div class="resumes">
        ${others.slice(0, this.#otherCount).map(renderOne)}
        ${hiddenCount > 0 ? button({ label: t('{count} more', { count: hiddenCount }), look: 'plain', onClick: showMore }) : nothing}
      </div>
    </section>`;
  }

  #renderJourney() {
    const stars = this.#progress?.record.stars ?? [];
    const total = stars.reduce((sum, count) => sum + count, 0);
    const next = stars.indexOf(0) + 1;
    const where =
      total === 0
        ? t('60 mazes, from easy to hard')
        : next
          ? t('Level {level}, stars: {count}', { level: next, count: total })
          : t('Finished, stars: {count}', { count: total });
    return html`<a class="button maze way" href="#/journey"
      >${icon(ICON_STAR)}<b>${t('The journey')}</b><span class="note">${liveText(where)}</span></a
    >`;
  }

  #renderExtras() {
    const { installer, updates, dialogs } = this.#shell;
    const install = () => installer.install(dialogs);
    return html`<div class="extras">
      <a class="button" href="#/draw">${icon(ICON_PENCIL)} ${t('Draw')}</a>
      <a class="button" href="#/print">${icon(ICON_PRINT)} ${t('Print')}</a>
      ${installer.isInstalled ? nothing : button({ label: t('Install'), icon: ICON_DOWNLOAD, look: 'plain', onClick: install })}
      <a class="button" href="#/embed">${icon(ICON_CODE)} ${t('Embed a game')}</a>
      <p class="note">${t('No ads, no accounts, and no signal needed.')}</p>
      <p class="note" role="status">
        ${updates.isOfflineReady ? html`${icon(ICON_CHECK)} ${t('Available offline')}` : nothing}
      </p>
    </div>`;
  }

  #renderToday() {
    const date = localDate();
    const day = formatDate(date, { month: 'long', day: 'numeric' });
    const streak = this.#progress?.record.current;
    const renderDaily = (game: GameMeta) => {
      const finish = this.#progress?.record.days.get(date)?.get(game.id);
      const outcome = finish ? `✓ ${this.#progress!.describe(finish.result)}` : '';
      const isMystery = 'picture' in game.fields && !finish;
      const board = isMystery
        ? html`<b class="mystery">?</b>`
        : (this.#boards.ofDaily(game, date, finish !== undefined) ?? renderArt(game.art));
      return html`<a
        class=${game.id}
        href="#/${game.id}?daily=${date}"
        aria-label=${`${t('Daily {name}', { name: t(game.name) })} ${outcome}`.trim()}
      >
        <span class="board" aria-hidden="true">${board}</span>${liveText(outcome || t(game.name))}
      </a>`;
    };
    return html`<section class="today">
      <h2>${liveText(t('Today, {day}', { day }))}</h2>
      <a class="streak" href="#/daily"
        >${liveText(streak ? t('{count}-day streak', { count: streak }) : t('Calendar'))}</a
      >
      <div>${GAMES.map(renderDaily)}</div>
    </section>`;
  }
}
