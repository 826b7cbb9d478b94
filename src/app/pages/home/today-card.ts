import { html } from 'lit';
import type { GameMeta } from '../../../games/meta.js';
import { GAMES } from '../../../games/registry.js';
import { formatDate, joined } from '../../../i18n/page-text.js';
import { streaksOf, type Days, type Finish } from '../../../player/daily.js';
import { describeResult, gameName } from '../../../player/titles.js';
import { dailyLink } from '../../../player/visit.js';
import { icon } from '../../../ui/controls.js';
import { ICON_FORWARD } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { t } from './messages.js';

/** The card with the day's puzzles. `days` is absent until storage has been read. */
export function renderToday(date: string, days: Days | undefined) {
  const day = formatDate(date, { month: 'long', day: 'numeric' });
  const streak = days && streaksOf(days, date).current;
  return html`<section class="today">
    <h2>${liveText(t('today', { day }))}</h2>
    <a class="streak" href="#/daily"
      >${liveText(streak ? t('streakLength', { count: streak }) : t('calendar'))}${icon(ICON_FORWARD)}</a
    >
    <div>${GAMES.map((game) => renderDaily(game, date, days?.get(date)?.get(game.id)))}</div>
  </section>`;
}

/** A link to one of a day's puzzles. `marks` follow the result, as in “late”. */
export function renderDaily(game: GameMeta, date: string, finish?: Finish, marks = '') {
  const name = gameName(game);
  const outcome = finish ? `✓ ${describeResult(game, finish.result)}` : '';
  const board =
    game.daily.isMystery && !finish
      ? html`<b class="mystery">?</b>`
      : html`<playtags-thumbnail
          .game=${game}
          .options=${game.daily.optionsOn(date)}
          .view=${{ isFinished: finish !== undefined }}
        ></playtags-thumbnail>`;
  return html`<a
    class=${game.id}
    href=${dailyLink(game, date, finish?.result.options)}
    aria-label=${`${t('dailyGame', { name })} ${joined(outcome, marks)}`.trim()}
  >
    <span class="board" aria-hidden="true">${board}</span>${liveText(outcome || name)}
    <small>${liveText(marks)}</small>
  </a>`;
}
