import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatTime } from '../../core/clock.js';
import type { GameMeta } from '../../games/meta.js';
import { GAMES } from '../../games/registry.js';
import { joined } from '../../i18n/page-text.js';
import type { Days, Finish } from '../../player/daily.js';
import { describeResult, gameName, gameText } from '../../player/titles.js';
import type { Underway } from '../../player/underway.js';
import { dailyLink } from '../../player/visit.js';
import { liveText } from '../../ui/live-text.js';
import { t } from './messages.js';
import './thumbnail.js';

export const progressOf = ({ summary: { progress, elapsedMs } }: Underway): string =>
  progress === undefined ? formatTime(elapsedMs) : t('percent', { progress });

export const describeFinish = (game: GameMeta, { result, isLate }: Finish): string =>
  joined(describeResult(game, result), result.assisted && t('withHelp'), isLate && t('late'));

/** A link to each of a day's puzzles, with its result or how far it has come. */
export function renderDailyTiles(date: string, days: Days | undefined, underway: Underway[]) {
  const begun = underway.filter(({ visit }) => visit.kind === 'daily' && visit.date === date);
  const tiles = GAMES.map((game) =>
    renderTile(
      game,
      date,
      days?.get(date)?.get(game.id),
      begun.find(({ visit }) => visit.game === game),
    ),
  );
  return html`<div>${tiles}</div>`;
}

function renderTile(game: GameMeta, date: string, finish?: Finish, begun?: Underway) {
  const name = gameName(game);
  const outcome = finish ? `✓ ${describeFinish(game, finish)}` : '';
  // A day that was played in the second release may have another puzzle than its date gives now.
  const played = finish ? finish.result.options : begun?.visit.options;
  const isMastered = finish && game.journey?.starsOf(finish.result) === 3;
  const board =
    game.daily.isMystery && !finish
      ? html`<b class="mystery">?</b>`
      : html`<playtags-thumbnail
          .game=${game}
          .summary=${finish ? undefined : begun?.summary}
          .options=${played ?? game.daily.optionsOn(date)}
          .view=${{ isFinished: finish !== undefined, isMastered }}
        ></playtags-thumbnail>`;
  const note = game.daily.noteOn?.(date);
  const standing = outcome || (begun ? progressOf(begun) : note ? gameText(game, note) : '');
  // Without the key, another day's board would stay on show while this one is drawn.
  return html`<a
    class=${game.id}
    href=${dailyLink(game, date, played)}
    aria-label=${`${t('dailyGame', { name })} ${standing}`.trim()}
  >
    <span class="board" aria-hidden="true">${keyed(date, board)}</span>
    <span
      >${liveText(name)}
      ${standing ? html`<bdi class="standing">${liveText(standing)}</bdi>` : nothing}</span
    >
  </a>`;
}
