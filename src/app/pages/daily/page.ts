import { html, nothing, type PropertyDeclarations } from 'lit';
import { weekdayOf } from '../../../core/dates.js';
import { define } from '../../../element/define.js';
import { GAMES } from '../../../games/registry.js';
import { formatDate, joined } from '../../../i18n/page-text.js';
import { addDays, hasCome, isDate } from '../../../player/calendar.js';
import {
  keepsStreak,
  readDays,
  streaksByDay,
  streaksOf,
  type Days,
} from '../../../player/daily.js';
import { takeFields } from '../../../player/links.js';
import { gameName } from '../../../player/titles.js';
import { listUnderway } from '../../../player/underway.js';
import { button, renderFacts } from '../../../ui/controls.js';
import { ICON_BACK, ICON_FORWARD, ICON_SHARE } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { openShareSheet } from '../../dialogs/share/share-sheet.js';
import { dailyCardStyles } from '../../shell/daily-card-styles.js';
import { describeFinish, renderDailyTiles } from '../../shell/daily-tiles.js';
import { Page } from '../../shell/page.js';
import type { Route } from '../../shell/route.js';
import { Today } from '../../shell/today.js';
import { t } from './messages.js';
import { dailyStyles } from './styles.js';

const firstOfMonth = (date: string) => `${date.slice(0, 7)}-01`;

const dayLink = (date: string) => `#/daily?date=${date}`;

const dayName = (date: string) =>
  formatDate(date, { weekday: 'long', month: 'long', day: 'numeric' });

/** The streak, a calendar, and the puzzles of the chosen day. */
export class DailyPage extends Page {
  static override styles = [Page.styles, dailyCardStyles, dailyStyles];
  static override properties: PropertyDeclarations = {
    chosenDate: { state: true },
    chosenMonth: { state: true },
  };

  /** Without a choice the page follows the present day. */
  declare chosenDate: string | undefined;
  declare chosenMonth: string | undefined;

  readonly #today = new Today(this);
  readonly #days = this.reading(
    () => [this.stores.results, this.stores.openings],
    () => readDays(this.stores),
  );

  readonly #underway = this.reading(
    () => [this.stores.games],
    () => listUnderway(this.stores),
  );

  get #date(): string {
    return this.chosenDate ?? this.#today.date;
  }

  override get lastingAddress(): string {
    return this.chosenDate ? dayLink(this.chosenDate) : super.lastingAddress;
  }

  protected override open({ query }: Route): void {
    const date = takeFields(query, ['date']).taken.date ?? '';
    this.chosenDate = isDate(date) && hasCome(date) ? this.#unlessToday(date) : undefined;
    this.chosenMonth = undefined;
  }

  #unlessToday(date: string): string | undefined {
    return date === this.#today.date ? undefined : date;
  }

  /** The address keeps the day, so that Back from one of its puzzles returns to it. */
  #choose(date: string): void {
    this.chosenDate = this.#unlessToday(date);
    this.chosenMonth = undefined;
    history.replaceState(history.state, '', this.lastingAddress);
    // The day's puzzles lie before the calendar, up to a month of stops back.
    void this.updateComplete.then(() => this.renderRoot.querySelector('h2')?.focus());
  }

  protected override render() {
    const days = this.#days.value;
    if (!days) return nothing;
    return html`<div class="days">${this.#renderDay(days)} ${this.#renderCalendar(days)}</div>
      ${this.dialogs.render()}`;
  }

  /** Tomorrow may have been played already, before a flight westward or from a friend's link. */
  #lastDay(days: Days): string {
    const tomorrow = addDays(this.#today.date, 1);
    return days.has(tomorrow) ? tomorrow : this.#today.date;
  }

  #renderDay(days: Days) {
    const date = this.#date;
    const finishes = days.get(date);
    const { current, best } = streaksOf(days, this.#today.date);
    const note = date < this.#today.date ? t('pastDayNote') : t('streakNote');
    return html`<div class="day">
      <section class="today">
        <h2 tabindex="-1">${liveText(dayName(date))}</h2>
        ${renderDailyTiles(date, days, this.#underway.value ?? [])}
      </section>
      ${finishes ? button({ label: t('share'), icon: ICON_SHARE, look: 'plain', onClick: () => this.#share(days) }) : html`<p class="note">${liveText(note)}</p>`}
      ${renderFacts([
        { label: t('streak'), value: current },
        { label: t('bestStreak'), value: best },
      ])}
    </div>`;
  }

  #renderCalendar(days: Days) {
    const month = this.chosenMonth ?? firstOfMonth(this.#date);
    const [before, after] = [firstOfMonth(addDays(month, -1)), firstOfMonth(addDays(month, 31))];
    const monday = addDays(month, -weekdayOf(month));
    const dates = Array.from({ length: 37 }, (_, index) => addDays(monday, index)).filter(
      (date) => date < after,
    );
    const turn = (label: string, icon: string, to: string) =>
      button({
        label,
        icon,
        look: 'bare',
        repeats: true,
        disabled: to > this.#lastDay(days),
        onClick: () => (this.chosenMonth = to),
      });
    return html`<section class="sheet">
      <div class="month">
        ${turn(t('previousMonth'), ICON_BACK, before)}
        <h2 aria-live="polite">
          ${liveText(formatDate(month, { month: 'long', year: 'numeric' }))}
        </h2>
        ${turn(t('nextMonth'), ICON_FORWARD, after)}
      </div>
      <div class="calendar">
        ${dates.slice(0, 7).map((date) => html`<span class="note" aria-hidden="true">${formatDate(date, { weekday: 'narrow' })}</span>`)}
        ${dates.map((date) => (date < month ? html`<span></span>` : this.#renderDate(days, date)))}
      </div>
    </section>`;
  }

  #renderDate(days: Days, date: string) {
    const count = days.get(date)?.size ?? 0;
    const isKept = keepsStreak(days, date);
    const isToCome = date > this.#lastDay(days);
    const tally = t('dayTally', { day: dayName(date), count, total: GAMES.length });
    return html`<button
      class=${isKept ? 'kept' : ''}
      aria-label=${joined(tally, count > 0 && !isKept && t('late'))}
      aria-pressed=${date === this.#date}
      aria-disabled=${isToCome || nothing}
      tabindex=${isToCome ? -1 : nothing}
      @click=${isToCome ? undefined : () => this.#choose(date)}
    >
      ${liveText(Number(date.slice(8)))}
      <span class="dots"
        >${GAMES.map(({ id }) => (days.get(date)?.has(id) ? html`<i class=${id}></i>` : nothing))}</span
      >
    </button>`;
  }

  #share(days: Days): void {
    const date = this.#date;
    const lines = GAMES.flatMap((game) => {
      const finish = days.get(date)?.get(game.id);
      return finish ? `${gameName(game)}: ${describeFinish(game, finish)}` : [];
    });
    const streak = streaksByDay(days).get(date) ?? 0;
    if (streak > 1) lines.push(t('streakLength', { count: streak }));
    openShareSheet(this, {
      title: 'Playtags',
      text: [`Playtags, ${date}`, ...lines].join('\n'),
      link: dayLink(date),
      embedLink: `#/embed/${GAMES[0]!.id}?daily=${date}`,
    });
  }
}

define('playtags-daily', DailyPage);
