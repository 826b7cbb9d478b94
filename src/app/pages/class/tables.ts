import { html, nothing } from 'lit';
import { formatTime } from '../../../core/clock.js';
import { t as homeworkText } from '../../../homework/messages.js';
import {
  isBegun,
  missedQuestions,
  numbersOf,
  secondsOf,
  wrongCountOf,
} from '../../../player/packs/class-table.js';
import { countWrong, type HandIn, type PuzzleSummary } from '../../../player/packs/hand-in.js';
import { icon } from '../../../ui/controls.js';
import { ICON_CHECK, ICON_HINT } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { dateText } from '../../shell/date-text.js';
import { t as shellText } from '../../shell/messages.js';
import { t } from './messages.js';

/** With more puzzles than this, a row tells them by their numbers alone. */
const MOST_MARKS = 12;
const MOST_MISSED = 10;
const NONE = '–';

type Key = Parameters<typeof t>[0];

const timeText = (seconds: number) => formatTime(seconds * 1000);

/** Rising numbers as `1–3, 7`. */
function rangesText(numbers: number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`))
    .join(', ');
}

function stageText(puzzle: PuzzleSummary): string {
  if (puzzle.isFinished) return t('finishedColumn');
  if (puzzle.percent > 0) return shellText('percent', { progress: puzzle.percent });
  return isBegun(puzzle) ? homeworkText('homeworkBegun') : t('notBegun');
}

/** Each row's first cell is its heading. A table too wide for a phone scrolls sideways. */
function renderTable(label: string, columns: Key[], rows: unknown[][]) {
  const renderRow = ([heading, ...cells]: unknown[]) =>
    html`<tr>
      <th scope="row">${heading}</th>
      ${cells.map((cell) => html`<td>${typeof cell === 'object' ? cell : liveText(cell as string)}</td>`)}
    </tr>`;
  return html`<div class="card" role="group" tabindex="0" aria-label=${label}>
    <table aria-label=${label}>
      <thead>
        <tr>
          ${columns.map((key) => html`<th scope="col">${t(key)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(renderRow)}
      </tbody>
    </table>
  </div>`;
}

const renderName = (name: string) => html`<bdi translate="no">${name}</bdi>`;

function renderMark(puzzle: PuzzleSummary, index: number) {
  const look = puzzle.isFinished ? 'finished' : isBegun(puzzle) && 'begun';
  const label = `${t('numberedPuzzle', { number: index + 1 })}: ${stageText(puzzle)}`;
  return html`<span class="mark ${look || ''}" role="img" aria-label=${label} title=${label}
    >${liveText(index + 1)}${puzzle.isFinished ? icon(ICON_CHECK) : nothing}${look === 'begun' && puzzle.percent > 0 ? html`<small>${liveText(stageText(puzzle))}</small>` : nothing}</span
  >`;
}

const shareText = (numbers: number[], { puzzles }: HandIn) =>
  t('finishedCount', { count: numbers.length, total: puzzles.length });

function renderFinished(row: HandIn) {
  if (row.puzzles.length <= MOST_MARKS)
    return html`<div class="marks even">${row.puzzles.map(renderMark)}</div>`;
  const finished = numbersOf(row, ({ isFinished }) => isFinished);
  return html`<b>${liveText(shareText(finished, row))}</b>
    <bdi class="note">${liveText(finished.length > 0 ? `(${rangesText(finished)})` : '')}</bdi>`;
}

function renderHelp(row: HandIn) {
  const helped = numbersOf(row, ({ assisted }) => assisted);
  if (helped.length === 0) return NONE;
  if (row.puzzles.length > MOST_MARKS) return shareText(helped, row);
  const marks = helped.map((number) => {
    const label = t('numberedPuzzle', { number });
    return html`<span class="mark helped" role="img" aria-label=${label} title=${label}
      >${liveText(number)}${icon(ICON_HINT)}</span
    >`;
  });
  return html`<div class="marks">${marks}</div>`;
}

export function renderPupils(title: string, rows: HandIn[], onOpen: (row: HandIn) => void) {
  return renderTable(
    title,
    ['pupilColumn', 'finishedColumn', 'timeColumn', 'helpColumn', 'wrongColumn'],
    rows.map((row) => [
      html`<button type="button" class="pupil" @click=${() => onOpen(row)}>
        ${renderName(row.name)}
      </button>`,
      renderFinished(row),
      timeText(secondsOf(row)),
      renderHelp(row),
      wrongCountOf(row),
    ]),
  );
}

export function renderMostMissed(rows: HandIn[]) {
  const missed = missedQuestions(rows).slice(0, MOST_MISSED);
  if (missed.length === 0) return nothing;
  return html`<section>
    <h3>${t('mostOftenWrong')}</h3>
    ${renderTable(
      t('mostOftenWrong'),
      ['questionColumn', 'pupilsColumn', 'wrongColumn'],
      missed.map(({ question, pupils, times }) => [renderName(question), pupils, times]),
    )}
  </section>`;
}

/** What the numbers in the table stand for. Neighbors of one title share a line. */
export function renderKey(titles: string[]) {
  const lines: { title: string; numbers: number[] }[] = [];
  for (const [index, title] of titles.entries()) {
    if (lines.at(-1)?.title !== title) lines.push({ title, numbers: [] });
    lines.at(-1)!.numbers.push(index + 1);
  }
  return html`<section>
    <h3>${t('puzzlesSet')}</h3>
    <dl class="key">
      ${lines.map(
        ({ title, numbers }) =>
          html`<dt class="mark"><bdi>${liveText(rangesText(numbers))}</bdi></dt>
            <dd><bdi>${liveText(title)}</bdi></dd>`,
      )}
    </dl>
  </section>`;
}

/** One pupil's work, puzzle by puzzle. */
export function renderWork(row: HandIn, titles: string[]) {
  const puzzles = row.puzzles.map((puzzle, index) => [
    html`<span class="mark">${index + 1}</span> <bdi>${titles[index]}</bdi>`,
    stageText(puzzle),
    isBegun(puzzle) ? timeText(puzzle.seconds) : NONE,
    puzzle.assisted ? shellText('withHelp') : NONE,
    countWrong(puzzle.wrong),
  ]);
  const missed = missedQuestions([row]).map(({ question, times }) => [renderName(question), times]);
  const columns: Key[] = [
    'puzzleColumn',
    'finishedColumn',
    'timeColumn',
    'helpColumn',
    'wrongColumn',
  ];
  return html`<p class="note">
      ${t('lastWorked', { date: dateText(row.at, { hour: 'numeric', minute: 'numeric' }) })}
    </p>
    ${renderTable(t('puzzlesSet'), columns, puzzles)}
    ${missed.length > 0 ? renderTable(t('wrongQuestions'), ['questionColumn', 'wrongColumn'], missed) : nothing}`;
}
