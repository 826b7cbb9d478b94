import { html, nothing, type PropertyDeclarations } from 'lit';
import { define } from '../../../element/define.js';
import { CHAPTERS, LEVELS, linkToLevel, standingOf } from '../../../player/journey.js';
import { liveText } from '../../../ui/live-text.js';
import { Page } from '../../shell/page.js';
import { chapterTitle, renderChapter, renderTally, renderToken } from './chapter.js';
import { lookOf } from './looks.js';
import { t } from './messages.js';
import { journeyStyles } from './styles.js';

/** A map of the levels, with the stars that each has given. It opens at the player's place. */
export class JourneyPage extends Page {
  static override styles = [Page.styles, journeyStyles];
  static override properties: PropertyDeclarations = { chosenLevel: { state: true } };

  /** Where a shortcut has led. It takes the place of the level that comes next. */
  declare chosenLevel: number | undefined;

  readonly #standing = this.reading(
    () => [this.stores.results],
    async () => standingOf(await this.stores.results.read()),
  );

  protected override async open(): Promise<void> {
    this.chosenLevel = undefined;
    const { next } = await this.#standing.taskComplete;
    await this.updateComplete;
    this.#scrollTo(next || LEVELS.length);
  }

  protected override render() {
    const standing = this.#standing.value;
    if (!standing) return nothing;
    const { total, waiting } = standing;
    const next = waiting.find((level) => level === this.chosenLevel) ?? standing.next;
    const others = waiting.filter((level) => level !== next);
    const play = () =>
      html`<a class="button primary" href=${linkToLevel(next)}
        >${liveText(t('playLevel', { level: next }))}</a
      >`;
    return html`<div class="standing chapter-${LEVELS.at(next - 1)!.chapter.number}">
        ${renderTally(total, LEVELS.length)} ${next ? play() : html`<p>${t('journeyDone')}</p>`}
        ${others.length > 0 ? this.#renderShortcuts(others) : nothing}
      </div>
      <div class="map">
        ${CHAPTERS.map((chapter) => renderChapter(chapter, { ...standing, next }))}
      </div>`;
  }

  /** The other chapters in which a level waits may lie many screens away. */
  #renderShortcuts(levels: number[]) {
    const shortcut = (level: number) => {
      const { game, chapter } = LEVELS[level - 1]!;
      return html`<button class="chapter-${chapter.number}" @click=${() => this.#choose(level)}>
        ${renderToken(lookOf(chapter.number))}<span>${liveText(chapterTitle(game, chapter))}</span>
      </button>`;
    };
    return html`<nav aria-label=${t('alsoOpen')}>${levels.map(shortcut)}</nav>`;
  }

  #choose(level: number): void {
    this.chosenLevel = level;
    this.#scrollTo(level)?.focus({ preventScroll: true });
  }

  #scrollTo(level: number): HTMLElement | null {
    const link = this.renderRoot.querySelector<HTMLElement>(`#level-${level}`);
    link?.scrollIntoView({ block: 'center' });
    return link;
  }
}

define('playtags-journey', JourneyPage);
