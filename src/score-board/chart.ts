import { html, svg } from 'lit';
import { formatTime } from '../core/clock.js';
import { liveText } from '../ui/live-text.js';
import { shownScore, type Trend } from './ranking.js';
import { scoreText, type Words } from './words.js';

/** The line stays between these heights, in percent from the top, to leave room for its dots. */
const [TOP, BOTTOM] = [8, 84];

/** A line of the recent results, on which higher is better. An assisted one is a hollow dot. */
export function renderChart({ measure, results }: Trend, words: Words) {
  const { text } = words;
  const isTime = measure === 'time';
  const values = results.map((result) => (isTime ? -result.elapsedMs : shownScore(result)));
  const labels = results.map((result) =>
    isTime ? formatTime(result.elapsedMs) : scoreText(result, words),
  );
  const [worst, best] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => ({
    x: (100 * index) / (values.length - 1),
    y: BOTTOM - ((BOTTOM - TOP) * (value - worst)) / (best - worst),
  }));
  const line = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const dots = points.map(
    ({ x, y }, index) =>
      svg`<circle cx="${x}%" cy="${y}%" r=${index === points.length - 1 ? 5 : 2.5} ?data-assisted=${results[index]!.assisted} />`,
  );
  const description = isTime
    ? text('timeChart', { times: labels })
    : text('chart', { scores: labels });
  return html`<div class="chart" part="chart" role="img" aria-label=${description}>
    <p>${liveText(text(isTime ? 'recentTimes' : 'recent'))}</p>
    <div class="axis">
      ${[best, worst].map((value) => html`<bdi>${liveText(labels[values.indexOf(value)])}</bdi>`)}
    </div>
    <svg>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="area" d="${line}V100H0z" />
        <path class="rule" d="M0 ${TOP}H100M0 ${BOTTOM}H100" />
        <path class="line" d=${line} />
      </svg>
      ${dots}
    </svg>
  </div>`;
}
