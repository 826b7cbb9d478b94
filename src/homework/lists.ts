// A pupil's puzzles, and the pupils of a shared device.
import { html, nothing } from 'lit';
import { gameMessages } from '../element/messages.js';
import { puzzleTitle } from '../games/titles.js';
import { pageLocale, translator } from '../i18n/page-text.js';
import type { Puzzle } from '../player/packs/homework.js';
import {
  countFinished,
  isFinished,
  MOST_STARS,
  type Run,
  type PupilWork,
} from '../player/packs/work.js';
import { t as playerText } from '../player/messages.js';
import { gameName } from '../player/titles.js';
import { renderArt } from '../ui/art.js';
import { icon } from '../ui/controls.js';
import { ICON_FORWARD, ICON_STAR } from '../ui/icons.js';
import { liveText } from '../ui/live-text.js';
import { t } from './messages.js';

const tagText = translator('common', gameMessages);

export const progressOf = (work: PupilWork): string =>
  playerText('homeworkProgress', { done: countFinished(work), total: work.runs.length });

function renderStanding(run: Run) {
  const { stars, percent, log } = run;
  const star = (_: unknown, at: number) =>
    html`<span class=${at < stars ? 'earned' : ''}>${icon(ICON_STAR)}</span>`;
  if (isFinished(run))
    return html`<span class="stars" role="img" aria-label=${tagText('stars', { count: stars })}
      >${Array.from({ length: MOST_STARS }, star)}</span
    >`;
  if (log.length === 0) return icon(ICON_FORWARD);
  const words = percent > 0 ? t('homeworkPercent', { percent }) : t('homeworkBegun');
  return html`<span class="note">${liveText(words)}</span>`;
}

export function renderPuzzles(
  puzzles: Puzzle[],
  { runs }: PupilWork,
  open: (index: number) => void,
) {
  const renderOne = (run: Run, index: number) => {
    const { game, options } = puzzles[index]!;
    const title = puzzleTitle(game.id, options, pageLocale(), playerText('mystery'));
    // A learning platform keeps the stars of a finished puzzle, but may have no room for its moves.
    const isGone = isFinished(run) && run.log.length === 0;
    return html`<li class=${game.id}>
      <button class="card" ?disabled=${isGone} @click=${() => open(index)}>
        ${renderArt(game.art)}
        <span class="words"
          ><b>${index + 1}. ${liveText(gameName(game))}</b>
          <bdi class="note">${liveText(title)}</bdi></span
        >
        ${renderStanding(run)}
      </button>
    </li>`;
  };
  return html`<ol>
    ${runs.slice(0, puzzles.length).map(renderOne)}
  </ol>`;
}

export function renderPupils(works: PupilWork[], choose: (work: PupilWork) => void) {
  if (works.length === 0) return nothing;
  const renderOne = (work: PupilWork) =>
    html`<li>
      <button class="card" @click=${() => choose(work)}>
        <bdi class="words" translate="no">${work.name}</bdi>
        <span class="note">${liveText(progressOf(work))}</span>
      </button>
    </li>`;
  return html`<h3>${liveText(t('earlierPupils'))}</h3>
    <ul>
      ${works.toSorted((a, b) => a.name.localeCompare(b.name)).map(renderOne)}
    </ul>`;
}
