import { html, nothing, svg } from 'lit';
import type { Chapter, GameMeta } from '../../../games/meta.js';
import {
  CHAPTERS,
  isOpen,
  LEVELS,
  linkToLevel,
  type Level,
  type Standing,
} from '../../../player/journey.js';
import { gameText } from '../../../player/titles.js';
import { icon } from '../../../ui/controls.js';
import { ICON_STAR } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import '../../shell/thumbnail.js';
import { lookOf, type Look } from './looks.js';
import { t } from './messages.js';
import { roadTo, rowCountOf } from './road.js';

/** Where a chapter's motif stands in each tile of its land, as SVG transforms. */
const SCATTER = [
  'translate(14 22) rotate(-12) scale(1.5)',
  'translate(118 8) rotate(14) scale(.8)',
  'translate(104 92) rotate(10) scale(1.2)',
  'translate(30 134) rotate(-20) scale(.7)',
];

export const chapterTitle = (game: GameMeta, { number, title }: Chapter): string =>
  gameText(game, 'chapterTitle', { id: number, name: title });

/** A stretch of land with its sign, its road and its levels. */
export function renderChapter(chapter: (typeof CHAPTERS)[number], { stars, next }: Standing) {
  const { number: id, game, text } = chapter;
  const levels = LEVELS.filter((level) => level.chapter === chapter);
  const counts = levels.map(({ number }) => stars[number - 1]!);
  const earned = counts.reduce((sum, count) => sum + count, 0);
  const reached = counts.includes(0) ? counts.indexOf(0) : levels.length;
  const isBegun = isOpen(stars, levels[0]!.number);
  // A star ends the road wherever the next chapter has a way in of its own.
  const following = CHAPTERS[CHAPTERS.indexOf(chapter) + 1];
  const hasGoal = !following || following.opensAfter !== undefined;
  const road = roadTo(levels.length, levels.length);
  return html`<section class="chapter chapter-${id}">
    ${renderLand(id)}
    <header>
      <h2>${chapterTitle(game, chapter)}</h2>
      <p>${gameText(game, 'chapterText', { id, name: text })}</p>
      ${renderTally(earned, levels.length)}
    </header>
    <div class="way">
      <svg
        class="road"
        viewBox="0 0 100 ${rowCountOf(levels.length)}"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path class="verge" d=${road} />
        <path class="paving" d=${road} />
        <path class="dots" d=${road} />
        ${isBegun ? svg`<path class="walked" d=${roadTo(reached, levels.length)} />` : nothing}
      </svg>
      <ol role="list" start=${levels[0]!.number}>
        ${levels.map((level) => html`<li>${renderLevel(level, stars, next)}</li>`)}
      </ol>
    </div>
    ${hasGoal ? html`<div class="goal" ?data-reached=${counts.at(-1)! > 0}>${icon(ICON_STAR)}</div>` : nothing}
  </section>`;
}

export const renderTally = (earned: number, levelCount: number) =>
  html`<span
    class="tally"
    role="img"
    aria-label=${t('starTotal', { earned, count: 3 * levelCount })}
    >${icon(ICON_STAR)}<bdi>${liveText(`${earned}/${3 * levelCount}`)}</bdi></span
  >`;

function renderLand(id: number) {
  return html`<svg class="land" aria-hidden="true">
    <pattern id="hills-${id}" x=${53 * id} width="220" height="40" patternUnits="userSpaceOnUse">
      <path d="M0 14q55-26 110 0t110 0v26H0z" />
    </pattern>
    <pattern id="motif-${id}" y="30" width="170" height="170" patternUnits="userSpaceOnUse">
      ${SCATTER.map((place) => svg`<path class="motif" transform=${place} d=${lookOf(id).motif} />`)}
    </pattern>
    <rect width="100%" height="30" fill="url(#hills-${id})" />
    <rect y="30" width="100%" height="100%" fill="url(#motif-${id})" />
  </svg>`;
}

export const renderToken = ({ shape }: Look) =>
  html`<svg class="token" viewBox="-1 -1 26 26" aria-hidden="true">
    <path class="side" transform="translate(0 1.8)" d=${shape} />
    <path d=${shape} />
  </svg>`;

function renderLevel(
  { number: level, game, chapter, options }: Level,
  stars: number[],
  next: number,
) {
  const look = lookOf(chapter.number);
  const face = html`${renderToken(look)}<b>${level}</b>`;
  if (!isOpen(stars, level))
    return html`<div class="level" role="img" aria-label=${t('closedLevel', { level })}>
      ${face}
    </div>`;
  const count = stars[level - 1]!;
  const finishedFace = () =>
    html`<playtags-thumbnail
        .game=${game}
        .options=${options}
        .view=${{ isFinished: true, isMastered: count === 3, color: look.color }}
        >${renderToken(look)}</playtags-thumbnail
      ><span class="earned"
        ><b>${level}</b
        >${[1, 2, 3].map((star) => html`<i ?data-missed=${star > count}>${icon(ICON_STAR)}</i>`)}</span
      >`;
  return html`<a
    id="level-${level}"
    class="level ${count > 0 ? 'finished' : 'open'}"
    href=${linkToLevel(level)}
    aria-label=${t('levelStars', { level, count })}
    aria-current=${level === next ? 'step' : nothing}
    >${count > 0 ? finishedFace() : face}</a
  >`;
}
