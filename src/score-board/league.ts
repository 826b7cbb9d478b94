import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatTime } from '../core/clock.js';
import type { GameResult } from '../core/result.js';
import { icon } from '../ui/controls.js';
import { ICON_STAR } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import { renderChart } from './chart.js';
import { isPerfect, trendOf, type League } from './ranking.js';
import { starsForScore } from './stars.js';
import { renderTable, renderTag, type TableContext } from './table.js';
import { dateText, scoreText, type Words } from './words.js';

const ICON_UNFOLD = 'M7 10l5 5 5-5';

export interface LeagueView {
  /** The puzzle's name, and the same with that of its game. */
  title: string;
  fullTitle: string;
  /** Why it was played, as in “Level 9”. If given, it is shown first, in place of the title. */
  occasion: string | undefined;
  /** Its trend shows even while it is folded. */
  isFeatured: boolean;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

/** A league's best result, over a fold with its ranking where there is more than one. */
export function renderLeague(league: League, view: LeagueView, context: TableContext) {
  const { fullTitle, isFeatured, isOpen, onToggle } = view;
  if (league.isLeaderboard)
    return html`<div class="league">${renderTable(league, fullTitle, context)}</div>`;
  const best = renderBest(league, view, context);
  if (league.ranked.length === 1)
    return html`<div class="league"><div class="best only">${best}</div></div>`;
  const trend = isFeatured || isOpen ? trendOf(league) : undefined;
  return html`<div class="league">
    <details
      .open=${live(isOpen)}
      @toggle=${({ target }: Event) => onToggle((target as HTMLDetailsElement).open)}
    >
      <summary class="best">${best}${icon(ICON_UNFOLD)}</summary>
      ${isOpen ? renderTable(league, fullTitle, context) : nothing}
    </details>
    ${trend && renderChart(trend, context)}
  </div>`;
}

function renderBest({ ranked }: League, { title, occasion }: LeagueView, context: TableContext) {
  const { text, newest } = context;
  const best = ranked[0]!;
  const tally =
    ranked.length > 1
      ? html`<small>${liveText(text('bestOf', { count: ranked.length }))}</small>`
      : html`<small class="date">${liveText(dateText(best, context))}</small>`;
  return html`<span class="about">
      <b class="title">${liveText(occasion ?? title)}</b>
      ${occasion ? html`<small>${liveText(title)}</small>` : tally}
      ${best === newest ? renderTag(text('newest')) : nothing}
      ${best.assisted ? renderTag(text('assisted')) : nothing}
    </span>
    <span class="figures">${renderFigures(best, context)}</span>`;
}

/** Shows the time first where the puzzle has a best score, as most runs come close to that score. */
function renderFigures(result: GameResult, words: Words) {
  const [score, time] = [scoreText(result, words), formatTime(result.elapsedMs)];
  const lead = (figure: string) => html`<b><bdi>${liveText(figure)}</bdi></b>`;
  const stars = starsForScore(result, words);
  if (stars) return html`${lead(time)} ${stars}`;
  const [first, second] = result.bestScore ? [time, score] : [score, time];
  return html`${lead(first)}
    <small>${isPerfect(result) ? icon(ICON_STAR) : nothing}<bdi>${liveText(second)}</bdi></small>`;
}
