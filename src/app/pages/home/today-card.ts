import { html } from 'lit';
import { formatDate } from '../../../i18n/page-text.js';
import { streaksOf, type Days } from '../../../player/daily.js';
import type { Underway } from '../../../player/underway.js';
import { icon } from '../../../ui/controls.js';
import { ICON_FORWARD } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { renderDailyTiles } from '../../shell/daily-tiles.js';
import { t } from './messages.js';

/** The card with the day's puzzles. `days` is absent until storage has been read. */
export function renderToday(date: string, days: Days | undefined, underway: Underway[]) {
  const day = formatDate(date, { month: 'long', day: 'numeric' });
  const streak = days && streaksOf(days, date).current;
  return html`<section class="today">
    <h2>${liveText(t('today', { day }))}</h2>
    <a class="streak" href="#/daily"
      >${liveText(streak ? t('streakLength', { count: streak }) : t('calendar'))}${icon(ICON_FORWARD)}</a
    >
    ${renderDailyTiles(date, days, underway)}
  </section>`;
}
