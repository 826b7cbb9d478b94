import { html, nothing } from 'lit';
import { define } from '../../../element/define.js';
import type { Chapter } from '../../../games/meta.js';
import {
  CHAPTERS,
  isOpen,
  JOURNEY_GAME,
  levelOf,
  LEVELS,
  linkToLevel,
  standingOf,
  starsByLevel,
} from '../../../player/journey.js';
import { gameText } from '../../../player/titles.js';
import { icon } from '../../../ui/controls.js';
import { ICON_STAR } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { Page } from '../../shell/page.js';
import { t } from './messages.js';
import { journeyStyles, LEVELS_A_ROW } from './styles.js';

/** A map of the levels, with the stars that each has given. */
export class JourneyPage extends Page {
  static override styles = [Page.styles, journeyStyles];

  readonly #stars = this.reading(
    () => [this.stores.results],
    async () => starsByLevel(await this.stores.results.read()),
  );

  protected override render() {
    const stars = this.#stars.value;
    if (!stars) return nothing;
    const { next, total } = standingOf(stars);
    return html`<div class=${JOURNEY_GAME.id}>
      <div class="lead">
        <p>${liveText(t('starTotal', { earned: total, count: 3 * LEVELS.length }))}</p>
        ${next ? html`<a class="button primary" href=${linkToLevel(next)}>${liveText(t('playLevel', { level: next }))}</a>` : html`<p>${t('journeyDone')}</p>`}
      </div>
      <div class="chapters">
        ${CHAPTERS.map((chapter, index) => renderChapter(chapter, index + 1, stars, next))}
      </div>
    </div>`;
  }
}

function renderChapter(
  { title, text, levels }: Chapter,
  id: number,
  stars: number[],
  next: number,
) {
  const path = `M.5 .5H${LEVELS_A_ROW - 0.5}V1.5H${2 * LEVELS_A_ROW + 0.5 - levels.length}`;
  return html`<section class="chapter">
    <h2>${gameText(JOURNEY_GAME, 'chapterTitle', { id, name: title })}</h2>
    <p class="note">${gameText(JOURNEY_GAME, 'chapterText', { id, name: text })}</p>
    <div class="map">
      <svg viewBox="0 0 ${LEVELS_A_ROW} 2" preserveAspectRatio="none" aria-hidden="true">
        <path d=${path} />
      </svg>
      ${levels.map((options) => renderLevel(levelOf(JOURNEY_GAME.id, options), stars, next))}
    </div>
  </section>`;
}

function renderLevel(level: number, stars: number[], next: number) {
  if (!isOpen(stars, level))
    return html`<div class="level" role="img" aria-label=${t('closedLevel', { level })}>
      ${level}
    </div>`;
  const count = stars[level - 1]!;
  const row = [1, 2, 3].map(
    (star) => html`<i class=${star <= count ? 'earned' : ''}>${icon(ICON_STAR)}</i>`,
  );
  return html`<a
    class="level ${level === next ? 'primary' : ''}"
    href=${linkToLevel(level)}
    aria-label=${t('levelStars', { level, count })}
    >${level}${count > 0 ? html`<span>${row}</span>` : nothing}</a
  >`;
}

define('playtags-journey', JourneyPage);
