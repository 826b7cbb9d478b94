import { html, nothing } from 'lit';
import { define } from '../../../element/define.js';
import {
  CHAPTERS,
  LEVELS,
  linkToLevel,
  standingOf,
  starsByLevel,
} from '../../../player/journey.js';
import { icon } from '../../../ui/controls.js';
import { ICON_STAR } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { Page } from '../../shell/page.js';
import { renderChapter, renderTally } from './chapter.js';
import { t } from './messages.js';
import { journeyStyles } from './styles.js';

/** A map of the levels, with the stars that each has given. It opens at the player's place. */
export class JourneyPage extends Page {
  static override styles = [Page.styles, journeyStyles];

  readonly #stars = this.reading(
    () => [this.stores.results],
    async () => starsByLevel(await this.stores.results.read()),
  );

  protected override async open(): Promise<void> {
    await this.#stars.taskComplete;
    await this.updateComplete;
    this.renderRoot.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }

  protected override render() {
    const stars = this.#stars.value;
    if (!stars) return nothing;
    const { next, total } = standingOf(stars);
    const play = () =>
      html`<a class="button primary" href=${linkToLevel(next)}
        >${liveText(t('playLevel', { level: next }))}</a
      >`;
    return html`<div class="standing chapter-${LEVELS.at(next - 1)!.chapter.number}">
        ${renderTally(total, LEVELS.length)} ${next ? play() : html`<p>${t('journeyDone')}</p>`}
      </div>
      <div class="map">
        ${CHAPTERS.map((chapter) => renderChapter(chapter, stars, next))}
        <div
          class="goal chapter-${CHAPTERS.at(-1)!.number}"
          aria-current=${next ? nothing : 'step'}
        >
          ${icon(ICON_STAR)}
        </div>
      </div>`;
  }
}

define('playtags-journey', JourneyPage);
