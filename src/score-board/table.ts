import { html, nothing } from 'lit';
import { formatTime } from '../core/clock.js';
import type { Translate } from '../i18n/messages.js';
import type { GameResult } from '../core/result.js';
import { liveText } from '../ui/live-text.js';
import type { ScoreBoardMessages } from './messages.js';
import type { League } from './ranking.js';

type BoardText = Translate<ScoreBoardMessages>;

const COLUMNS = ['rank', 'score', 'time', 'date'] as const;

export function renderTable(
  league: League,
  title: string,
  limit: number,
  newest: GameResult,
  text: BoardText,
  lang: string | undefined,
) {
  const { ranked } = league;
  const rank = ranked.indexOf(newest) + 1;
  return html`<div class="league">
    <table part="table">
      <caption>
        ${liveText(title)}
      </caption>
      <thead>
        <tr>
          ${COLUMNS.map((name) => html`<th scope="col">${text(name)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${ranked.slice(0, limit).map((result, index) => renderRow(result, index + 1, result === newest, text, lang))}
      </tbody>
    </table>
    ${rank > limit ? html`<p class="unplaced">${liveText(text('unplaced', { score: newest.score, rank, count: ranked.length }))}</p>` : nothing}
  </div>`;
}

function renderRow(
  { score, bestScore, assisted, elapsedMs, endedAt, player }: GameResult,
  rank: number,
  isNewest: boolean,
  text: BoardText,
  lang: string | undefined,
) {
  const tag = (isShown: boolean, word: 'newest' | 'assisted') =>
    isShown ? html`<span class="tag">${text(word)}</span>` : nothing;
  const date = new Date(endedAt);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return html`<tr aria-current=${isNewest || nothing}>
    <td>
      ${liveText(rank)} ${player && html`<bdi class="player">${liveText(player)}</bdi>`}
      ${tag(isNewest, 'newest')}
    </td>
    <td>
      <b
        ><bdi
          >${liveText(bestScore ? text('share', { percent: Math.floor((100 * score) / bestScore) }) : score)}</bdi
        ></b
      >
      ${bestScore && html`<small>${liveText(text('outOf', { score, bestScore }))}</small>`}
      ${tag(assisted, 'assisted')}
    </td>
    <td>${liveText(formatTime(elapsedMs))}</td>
    <td>
      ${liveText(date.toLocaleDateString(lang && `${lang}-u-nu-latn`, { year, month: 'short', day: 'numeric' }))}
    </td>
  </tr>`;
}
