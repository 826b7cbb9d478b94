import { css, html, nothing } from 'lit';
import { icon } from '../../ui/controls.js';
import { ICON_STAR } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import type { LazyPage, Shell } from '../shell.js';
import { t } from '../text.js';
import { CHAPTERS } from './level-table.js';
import { isOpen, LEVELS } from './levels.js';
import { readRecord } from './record.js';

const A_ROW = 4;

const journeyStyles = css`
  .chapters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr));
    gap: 14px;
    margin-top: 14px;
  }
  .chapter {
    padding: 14px;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
  }
  .chapter h2 {
    font-size: 1.15em;
  }
  .map {
    position: relative;
    display: grid;
    grid-template-columns: repeat(${A_ROW}, 1fr);
    grid-auto-rows: 5.2em;
    place-items: center;
    direction: ltr;
  }
  .map > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: color-mix(in srgb, var(--accent) 22%, var(--board));
    stroke-width: 14;
    stroke-linejoin: round;
  }
  .map path {
    vector-effect: non-scaling-stroke;
  }
  /* The second row runs back. */
  .map > :nth-child(6) {
    grid-area: 2 / 4;
  }
  .map > :nth-child(7) {
    grid-area: 2 / 3;
  }
  .map > :nth-child(8) {
    grid-area: 2 / 2;
  }
  .map > :nth-child(9) {
    grid-area: 2 / 1;
  }
  .level {
    position: relative;
    display: grid;
    place-content: center;
    width: max(44px, min(3.4em, 17vw));
    aspect-ratio: 1;
    border: 3px solid var(--line);
    border-radius: 50%;
    background: var(--paper);
    color: var(--muted);
    font-weight: 800;
    text-decoration: none;
  }
  a.level {
    border-color: var(--accent);
    color: var(--ink);
  }
  a.level.primary {
    box-shadow: 0 0 0 5px color-mix(in srgb, var(--accent) 25%, transparent);
  }
  .level span {
    position: absolute;
    inset: auto -1em -0.75em;
    display: flex;
    justify-content: center;
    font-size: 0.85em;
  }
  .level .icon {
    fill: var(--paper);
    stroke: var(--muted);
    stroke-width: 1.2;
  }
  .level .earned .icon {
    fill: var(--gold);
    stroke: #7a4e00;
  }
  .lead {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
`;

export class JourneyPage implements LazyPage {
  readonly #shell: Shell;
  #stars: number[] | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.dialogs.addStyles(journeyStyles);
  }

  async open(): Promise<void> {
    this.#stars = (await readRecord(this.#shell)).stars;
  }

  render() {
    const stars = this.#stars;
    if (!stars) return nothing;
    const next = stars.indexOf(0) + 1;
    const total = stars.reduce((sum, count) => sum + count);
    let level = 0;
    const chapters = CHAPTERS.map(({ title, text, levels }) => {
      const route = `M.5 .5H${A_ROW - 0.5}V1.5H${2 * A_ROW + 0.5 - levels.length}`;
      return html`<section class="chapter">
        <h2>${t(title)}</h2>
        <p class="note">${t(text)}</p>
        <div class="map">
          <svg viewBox="0 0 ${A_ROW} 2" preserveAspectRatio="none" aria-hidden="true">
            <path d=${route} />
          </svg>
          ${levels.map(() => renderLevel(++level, stars, next))}
        </div>
      </section>`;
    });
    return html`<div class="maze">
      <div class="lead">
        <p>
          ${liveText(t('{earned} of {count} stars', { earned: total, count: 3 * LEVELS.length }))}
        </p>
        ${next ? html`<a class="button primary" href="#/maze?level=${next}">${liveText(t('Play level {level}', { level: next }))}</a>` : html`<p>${t('You have finished the journey.')}</p>`}
      </div>
      <div class="chapters">${chapters}</div>
    </div>`;
  }
}

function renderLevel(level: number, stars: number[], next: number) {
  if (!isOpen(stars, level))
    return html`<div
      class="level"
      role="img"
      aria-label=${t('Level {level}, not open yet', { level })}
    >
      ${level}
    </div>`;
  const count = stars[level - 1]!;
  const row = [1, 2, 3].map(
    (star) => html`<i class=${star <= count ? 'earned' : ''}>${icon(ICON_STAR)}</i>`,
  );
  return html`<a
    class="level ${level === next ? 'primary' : ''}"
    href="#/maze?level=${level}"
    aria-label=${t('Level {level}, stars: {count} of 3', { level, count })}
    >${level}${count > 0 ? html`<span>${row}</span>` : nothing}</a
  >`;
}
