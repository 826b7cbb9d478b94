import { html, nothing } from 'lit';
import { formatTime } from '../../core/clock.js';
import type { GameMeta } from '../../core/meta.js';
import type { GameSummary } from '../../storage/summary.js';
import { button, icon } from '../../ui/controls.js';
import { ICON_CHECK, ICON_DOWNLOAD, ICON_PLAY } from '../../ui/icons.js';
import { renderArt } from '../art.js';
import { localDate } from '../daily.js';
import { GAMES, loadGameList } from '../games.js';
import { linkTo } from '../links.js';
import type { Shell } from '../shell.js';

const ICON_CALENDAR = 'M5 6h14v14H5zM5 10h14M9 4v3M15 4v3';
const ICON_CODE = 'M8 7l-5 5 5 5M16 7l5 5-5 5';
const UNDERWAY_IN_VIEW = 3;

/** The games that are begun and not ended, the latest first, and one for each link. */
async function findUnderway(): Promise<GameSummary[]> {
  const gameList = await loadGameList();
  const lists = await Promise.all(GAMES.map(({ id }) => gameList.list(id)));
  const summaries = lists.flat().filter((summary) => summary.isUnderway);
  const links = summaries.map(({ game, options }) => linkTo(game, options));
  return summaries
    .filter((_, index) => links.indexOf(links[index]!) === index)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

export class HomePage {
  readonly #shell: Shell;
  #underway: GameSummary[] = [];

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  async refresh(): Promise<void> {
    this.#underway = await findUnderway();
    this.#shell.refresh();
  }

  render() {
    const { installer, updates, dialogs } = this.#shell;
    const install = {
      label: 'Install',
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () => installer.install(dialogs),
    } as const;
    return html`<p class="lead">No ads, no accounts, and no signal needed.</p>
      <div class="games">${GAMES.map((game) => renderCard(game, this.#underway))}</div>
      ${this.#underway.length > 0 ? this.#renderUnderway() : nothing}
      <div class="extras">
        <p role="status">
          ${updates.isOfflineReady ? html`${icon(ICON_CHECK)} Available offline` : nothing}
        </p>
        ${installer.isInstalled ? nothing : button(install)}
        <a class="button" href="#/embed">${icon(ICON_CODE)} Embed a game</a>
      </div>`;
  }

  #renderUnderway() {
    const rows = this.#underway.map(renderResume);
    const older = rows.slice(UNDERWAY_IN_VIEW);
    return html`<section class="underway">
      <h2>Continue</h2>
      <div class="resumes">${rows.slice(0, UNDERWAY_IN_VIEW)}</div>
      ${
        older.length > 0
          ? html`<details>
              <summary>${older.length} more</summary>
              <div class="resumes">${older}</div>
            </details>`
          : nothing
      }
    </section>`;
  }
}

function renderCard({ id, name, blurb, art, daily }: GameMeta, underway: GameSummary[]) {
  // On a phone the list of these is below the fold.
  const latest = underway.find(({ game }) => game === id);
  const [verb, href] = latest ? ['Resume', linkTo(id, latest.options)] : ['Play', `#/${id}`];
  const dailyHref = linkTo(id, daily(localDate()));
  return html`<article class="game ${id}">
    ${renderArt(art)}
    <h2>${name}</h2>
    <p>${blurb}</p>
    <div class="row">
      <a class="button primary" href=${href} aria-label="${verb} ${name}"
        >${icon(ICON_PLAY)} ${verb}</a
      >
      <a class="button" href=${dailyHref} aria-label="Daily ${name}"
        >${icon(ICON_CALENDAR)} Daily</a
      >
    </div>
  </article>`;
}

function renderResume({ game, options, label, elapsedMs }: GameSummary) {
  const entry = GAMES.find(({ id }) => id === game);
  return html`<a class="button ${game}" href=${linkTo(game, options)}>
    ${renderArt(entry?.art)}
    <span
      ><span class="unseen">Continue</span> <bdi>${label}</bdi>
      <span class="note">${entry?.name}, ${formatTime(elapsedMs)}</span></span
    >
  </a>`;
}
