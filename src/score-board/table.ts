import { html, nothing } from 'lit';
import { formatTime } from '../core/clock.js';
import type { GameResult } from '../core/result.js';
import { liveText } from '../ui/live-text.js';
import { playerOf, type League } from './ranking.js';
import { dateText, scoreText, type Words } from './words.js';

export interface TableContext extends Words {
  limit: number;
  /** The latest result on the whole board. */
  newest: GameResult;
}

export const renderTag = (label: string) => html`<span class="tag">${liveText(label)}</span>`;

export function renderTable(
  { ranked, isLeaderboard }: League,
  title: string,
  context: TableContext,
) {
  const { text, limit, newest } = context;
  const columns = [
    'rank',
    ...(isLeaderboard ? (['player'] as const) : []),
    'score',
    'time',
    'date',
  ] as const;
  const rank = ranked.indexOf(newest) + 1;
  const unplaced = text('unplaced', { score: newest.score, rank, count: ranked.length });
  return html`<div class="ranking">
    <table part="table" aria-label=${title}>
      <thead>
        <tr>
          ${columns.map((name) => html`<th scope="col">${liveText(text(name))}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${ranked.slice(0, limit).map((result, index) => renderRow(result, index + 1, isLeaderboard, context))}
      </tbody>
    </table>
    ${rank > limit ? html`<p class="unplaced">${liveText(unplaced)}</p>` : nothing}
  </div>`;
}

function renderRow(result: GameResult, rank: number, hasPlayer: boolean, context: TableContext) {
  const { text, newest } = context;
  const { score, bestScore, assisted, elapsedMs } = result;
  return html`<tr aria-current=${result === newest || nothing}>
    <td><span class="rank">${liveText(rank)}</span></td>
    ${hasPlayer ? html`<td class="player"><bdi>${liveText(playerOf(result))}</bdi></td>` : nothing}
    <td>
      <b><bdi>${liveText(scoreText(result, context))}</bdi></b>
      ${bestScore && html`<small>${liveText(text('outOf', { score, bestScore }))}</small>`}
      ${result === newest ? renderTag(text('newest')) : nothing}
      ${assisted ? renderTag(text('assisted')) : nothing}
    </td>
    <td class="time">${liveText(formatTime(elapsedMs))}</td>
    <td class="date">${liveText(dateText(result, context))}</td>
  </tr>`;
}
