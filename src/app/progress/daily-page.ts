import { css, html, nothing } from 'lit';
import type { GameMeta } from '../../core/meta.js';
import { button } from '../../ui/controls.js';
import { ICON_BACK, ICON_FORWARD, ICON_SHARE } from '../../ui/icons.js';
import { liveText } from '../../ui/live-text.js';
import { renderArt } from '../art.js';
import { localDate } from '../daily.js';
import { GAMES } from '../games.js';
import { openShareDialog } from '../share/share-dialog.js';
import type { LazyPage, Shell } from '../shell.js';
import { formatDate, joined, t } from '../text.js';
import { addDays, describeFinish, keepsStreak, type Finish } from './days.js';
import { readRecord, type PlayerRecord } from './record.js';

const dailyStyles = css`
  .days {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    align-items: start;
    gap: 14px;
  }
  .days section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px 6px;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
  }
  .days .hint {
    text-align: center;
  }
  .days h2 {
    font-size: 1.1em;
    text-align: center;
  }
  .streaks {
    display: flex;
    justify-content: space-evenly;
    margin-bottom: 14px;
    text-align: center;
  }
  .streaks dd {
    font-size: 2em;
    font-weight: 800;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    row-gap: 3px;
    text-align: center;
  }
  .calendar button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 0;
    background: none;
    line-height: 1.1;
  }
  .calendar small {
    min-height: 1.1em;
    font-size: 0.65em;
  }
  .calendar .kept {
    background: var(--gold);
    color: #29241f;
  }
  .calendar [aria-pressed='true'] {
    border: 2px solid var(--ink);
  }
  .days section > :is(a, button) {
    margin-inline: 6px;
  }
  .days a.button {
    flex-wrap: wrap;
    justify-content: space-between;
    min-height: 3.4em;
  }
  .days a .art {
    flex: none;
    width: 2.4em;
  }
  .days a b {
    flex: 1;
  }
`;

const dayName = (date: string) =>
  formatDate(date, { weekday: 'long', month: 'long', day: 'numeric' });

const describe = ({ result, isLate }: Finish) =>
  joined(describeFinish(result), result.assisted && t('assisted'), isLate && t('late'));

/** The streak, a calendar, and the three puzzles of the chosen day. */
export class DailyPage implements LazyPage {
  readonly #shell: Shell;
  #record: PlayerRecord | undefined;
  #date = '';
  /** The first day of the month on show. */
  #month = '';

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.dialogs.addStyles(dailyStyles);
  }

  async open(): Promise<void> {
    this.#date = localDate();
    this.#month = `${this.#date.slice(0, 7)}-01`;
    this.#record = await readRecord(this.#shell);
  }

  render() {
    const record = this.#record;
    if (!record) return nothing;
    return html`<dl class="streaks">
        <div>
          <dt>${t('Streak')}</dt>
          <dd>${liveText(record.current)}</dd>
        </div>
        <div>
          <dt>${t('Best streak')}</dt>
          <dd>${liveText(record.best)}</dd>
        </div>
      </dl>
      <div class="days">${this.#renderDay(record)} ${this.#renderCalendar(record)}</div>`;
  }

  #renderDay(record: PlayerRecord) {
    const date = this.#date;
    const finishes = record.days.get(date);
    const renderGame = ({ id, name, art }: GameMeta) => {
      const finish = finishes?.get(id);
      return html`<a class="button ${id}" href="#/${id}?daily=${date}"
        >${renderArt(art)}<b>${t(name)}</b>${liveText(finish ? `✓ ${describe(finish)}` : t('Play'))}</a
      >`;
    };
    const note =
      date === localDate()
        ? t('Any one of the three keeps your streak.')
        : t('A past day can be played, and is marked as late.');
    return html`<section>
      <h2>${liveText(dayName(date))}</h2>
      ${GAMES.map(renderGame)}
      ${finishes ? button({ label: t('Share'), icon: ICON_SHARE, look: 'primary', onClick: () => this.#share(record) }) : html`<p class="note hint">${liveText(note)}</p>`}
    </section>`;
  }

  #renderCalendar({ days }: PlayerRecord) {
    const [month, today] = [this.#month, localDate()];
    const show = (changes: { date?: string; month?: string }) => () => {
      [this.#date, this.#month] = [changes.date ?? this.#date, changes.month ?? month];
      this.#shell.refresh();
    };
    const [before, after] = [-1, 31].map(
      (offset) => `${addDays(month, offset).slice(0, 7)}-01`,
    ) as [string, string];
    const monday = addDays(month, -((new Date(month).getUTCDay() + 6) % 7));
    const dates = Array.from({ length: 37 }, (_, index) => addDays(monday, index)).filter(
      (date) => date < after,
    );
    const renderDate = (date: string) => {
      if (date < month) return html`<span></span>`;
      const count = days.get(date)?.size ?? 0;
      const isKept = keepsStreak(days, date);
      return html`<button
        class=${isKept ? 'kept' : ''}
        aria-label=${joined(t('{day}: {count} of {total}', { day: dayName(date), count, total: GAMES.length }), count > 0 && !isKept && t('late'))}
        aria-pressed=${date === this.#date}
        aria-disabled=${date > today || nothing}
        @click=${date > today ? undefined : show({ date })}
      >
        ${liveText(Number(date.slice(8)))}<small
          >${liveText((isKept ? '●' : '○').repeat(count))}</small
        >
      </button>`;
    };
    return html`<section>
      <div class="month">
        ${button({ label: t('Previous month'), icon: ICON_BACK, look: 'bare', repeats: true, onClick: show({ month: before }) })}
        <h2>${liveText(formatDate(month, { month: 'long', year: 'numeric' }))}</h2>
        ${button({ label: t('Next month'), icon: ICON_FORWARD, look: 'bare', repeats: true, disabled: after > today, onClick: show({ month: after }) })}
      </div>
      <div class="calendar">
        ${dates.slice(0, 7).map((date) => html`<span class="note" aria-hidden="true">${formatDate(date, { weekday: 'narrow' })}</span>`)}
        ${dates.map(renderDate)}
      </div>
    </section>`;
  }

  #share({ days, current }: PlayerRecord): void {
    const lines = GAMES.flatMap(({ id, name }) => {
      const finish = days.get(this.#date)?.get(id);
      return finish ? `${t(name)}: ${describe(finish)}` : [];
    });
    const text = [
      `Playtags, ${this.#date}`,
      ...lines,
      ...(current > 1 ? [t('{count}-day streak', { count: current })] : []),
    ].join('\n');
    openShareDialog(this.#shell, {
      title: 'Playtags',
      text,
      puzzle: { game: GAMES[0]!.id, options: GAMES[0]!.daily(this.#date) },
      url: new URL('#/daily', location.href).href,
    });
  }
}
