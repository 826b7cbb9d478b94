import { html, nothing } from 'lit';
import { formatTime } from '../core/clock.js';
import type { GameResult } from '../core/result.js';
import { liveText } from '../ui/live-text.js';
import { playerOf, type League } from './ranking.js';
import { starsForScore } from './stars.js';
import { dateText, scoreText, type Words } from './words.js';

export interface TableContext extends Words {
  limit: number;
  /** The latest result on the whole board. */
  newest: GameResult;
}

interface Row {
  rank: number;
  hasPlayer: boolean;
  isMarked: boolean;
}

export const renderTag = (label: string) => html`<span class="tag">${liveText(label)}</span>`;

export function renderTable(
  { ranked, history, isLeaderboard }: League,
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
  // On a leaderboard, a run that is not its player's best is answered by that player's row.
  const player = history.includes(newest) ? playerOf(newest) : '';
  const marked = ranked.find((result) => player && playerOf(result) === player) ?? newest;
  const rank = ranked.indexOf(marked) + 1;
  const unplaced = text('unplaced', { score: marked.score, rank, count: ranked.length });
  return html`<div class="ranking">
    <table part="table">
      <caption class=${isLeaderboard ? 'title' : 'unseen'}>
        ${liveText(title)}
      </caption>
      <thead>
        <tr>
          ${columns.map((name) => html`<th scope="col">${liveText(text(name))}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${ranked.slice(0, limit).map((result, index) => renderRow(result, { rank: index + 1, hasPlayer: isLeaderboard, isMarked: result === marked }, context))}
      </tbody>
    </table>
    ${rank > limit ? html`<p class="unplaced">${liveText(unplaced)}</p>` : nothing}
  </div>`;
}

function renderRow(result: GameResult, { rank, hasPlayer, isMarked }: Row, context: TableContext) {
  const { text, newest } = context;
  const { score, bestScore, assisted, elapsedMs } = result;
  return html`<tr aria-current=${isMarked || nothing}>
    <td><span class="rank">${liveText(rank)}</span></td>
    ${hasPlayer ? html`<td class="player"><bdi>${liveText(playerOf(result))}</bdi></td>` : nothing}
    <td>
      ${starsForScore(result, context) ?? html`<b><bdi>${liveText(scoreText(result, context))}</bdi></b>`}
      ${bestScore && html`<small>${liveText(text('outOf', { score, bestScore }))}</small>`}
      ${result === newest ? renderTag(text('newest')) : nothing}
      ${assisted ? renderTag(text('assisted')) : nothing}
    </td>
    <td class="time">${liveText(formatTime(elapsedMs))}</td>
    <td class="date">${liveText(dateText(result, context))}</td>
  </tr>`;
}
