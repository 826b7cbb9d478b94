import { css, unsafeCSS } from 'lit';
import { CHAPTERS } from '../../../player/journey.js';
import { lightDark } from '../../../ui/light-dark.js';
import { lookOf } from './looks.js';
import { LANES, MARGIN_ROWS } from './road.js';

const colors = CHAPTERS.map(({ number }) => {
  const { color, land } = lookOf(number);
  return `.chapter-${number} { --color: ${color}; --land: ${lightDark(...land).cssText} }`;
}).join('');

const lanes = LANES.map(
  (x, index) => `li:nth-child(${LANES.length}n + ${index + 1}) { --lane: ${x}% }`,
).join('');

const mix = (percent: number, base: string) =>
  `color-mix(in oklab, var(--color) ${percent}%, ${base})`;

export const journeyStyles = css`
  ${unsafeCSS(colors + lanes)}
  :host {
    display: flex;
    flex-direction: column;
    --row: 4.5em;
  }
  .chapter,
  .goal,
  .standing {
    --shade: ${lightDark(mix(24, 'var(--land)'), mix(42, 'var(--land)'))};
    --paving: ${lightDark('#fffdf8', 'color-mix(in oklab, var(--land) 55%, #000)')};
    --plate: ${lightDark('#fffdf8', mix(16, 'var(--land)'))};
    --edge: ${lightDark(mix(45, 'var(--land)'), mix(85, '#fff'))};
    --strong: ${lightDark(mix(82, '#000'), mix(30, '#fff'))};
    --accent: var(--strong);
  }

  .standing {
    position: sticky;
    bottom: calc(12px + env(safe-area-inset-bottom));
    z-index: 1;
    order: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 12px;
    width: min(100%, 24em);
    margin: -5em auto 1em;
    padding: 6px;
    border: 1px solid transparent;
    border-radius: 1.9em;
    background: var(--board);
    box-shadow: 0 4px 20px #0005;
  }
  .standing .tally {
    padding-inline-start: 10px;
  }
  .standing :is(.button, p) {
    display: grid;
    flex: 1 1 8em;
    align-items: center;
    min-height: 3em;
    padding-inline: 0.5em;
    border-radius: 1.5em;
    font-weight: 800;
    text-align: center;
  }
  .standing .button {
    background: var(--color);
    color: #fff;
  }
  .tally {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 800;
  }
  .icon {
    fill: var(--gold);
    stroke: #a86f00;
    stroke-width: 1.2;
  }

  .map {
    border-radius: calc(var(--radius) * 1.8);
    overflow: clip;
    isolation: isolate;
  }
  .chapter {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    background: var(--land);
  }
  /* Its hills rise over the chapter before. */
  .land {
    position: absolute;
    top: -28px;
    width: 100%;
    height: 100%;
  }
  .land path {
    fill: var(--land);
  }
  .land .motif {
    fill: none;
    stroke: var(--shade);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.7;
  }
  header {
    z-index: 2;
    display: grid;
    grid-template: 'title tally' 'text text' / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.8em;
    width: min(100% - 40px, 19em);
    padding: 0.7em 1.1em;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--color);
    box-shadow: 0 4px 0 color-mix(in oklab, var(--color) 68%, #000);
    color: #fff;
    overflow-wrap: anywhere;
  }
  .chapter:first-child header {
    margin-top: 20px;
  }
  h2 {
    font-size: 1.25em;
  }
  header p {
    grid-area: text;
    font-size: 0.9em;
  }
  header .tally {
    font-size: 0.9em;
  }
  header .icon {
    stroke: none;
  }

  .way {
    position: relative;
    z-index: 1;
    width: min(100%, 48em);
  }
  .road {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    scale: var(--reading-direction, 1) 1;
  }
  .road path {
    vector-effect: non-scaling-stroke;
  }
  .verge {
    stroke: var(--shade);
    stroke-width: 38;
  }
  .paving {
    stroke: var(--paving);
    stroke-width: 28;
  }
  .dots {
    stroke: var(--shade);
    stroke-width: 5;
    stroke-dasharray: 0 14;
  }
  .walked {
    stroke: var(--gold);
    stroke-width: 12;
  }

  ol {
    margin: 0;
    padding: calc(${MARGIN_ROWS} * var(--row)) 0;
    list-style: none;
  }
  li {
    position: relative;
    height: var(--row);
  }
  .level {
    --size: min(4.2em, 22vw);
    position: absolute;
    inset-block-start: calc(50% - var(--size) / 2);
    inset-inline-start: calc(var(--lane) - var(--size) / 2);
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: var(--radius);
    color: var(--strong);
    text-decoration: none;
    /* Keeps a focused level clear of the bars above and below. */
    scroll-margin-block: 6em;
  }
  .level > * {
    position: relative;
    grid-area: 1 / 1;
  }
  .level b {
    font-weight: 800;
  }
  .level > b {
    font-size: min(1.25em, 8vw);
  }
  a.level:active {
    translate: 0 2px;
  }
  .token,
  playtags-thumbnail {
    display: block;
    width: 100%;
    height: 100%;
  }
  .token {
    overflow: visible;
    fill: var(--plate);
    stroke: var(--edge);
    stroke-width: 0.8;
    stroke-linejoin: round;
  }
  .side {
    fill: var(--edge);
  }
  a.level {
    --plate: var(--color);
    --edge: color-mix(in oklab, var(--color) 68%, #000);
  }
  .open {
    --size: min(4.6em, 23vw);
    color: #fff;
  }
  .open > b {
    font-size: min(1.7em, 8vw);
  }
  .open[aria-current] {
    --size: min(6.2em, 31vw);
    padding: min(0.5em, 2.5vw) min(0.65em, 3vw) min(0.8em, 3.5vw);
    border: 4px solid var(--gold);
    border-radius: 50%;
    background: var(--paving);
    box-shadow: 0 0 0 6px color-mix(in srgb, var(--gold) 30%, transparent);
  }
  @media (prefers-reduced-motion: no-preference) {
    .open[aria-current] > * {
      animation: hop 0.9s 0.3s 2 ease-in-out;
    }
  }
  @keyframes hop {
    25% {
      translate: 0 -8px;
    }
    50% {
      translate: 0;
    }
  }
  .finished {
    --size: min(6.2em, 27vw);
    padding: 4px 4px 11px;
    border: 2px solid var(--color);
    border-radius: calc(var(--radius) * 1.5);
    background: ${lightDark('#fffdf8', 'var(--paving)')};
    box-shadow: 0 4px 8px #0003;
  }
  .finished playtags-thumbnail {
    width: auto;
    aspect-ratio: 1;
  }
  .level > .earned {
    position: absolute;
    grid-area: auto;
    bottom: -0.95em;
    display: flex;
    align-items: center;
    padding: 0.1em 0.5em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--color);
    color: #fff;
    font-size: min(0.8em, 3.6vw);
  }
  .earned b {
    margin-inline-end: 0.25em;
  }
  .earned .icon {
    display: block;
    width: 1.2em;
    stroke: none;
  }
  .earned [data-missed] .icon {
    fill: #0005;
  }

  .goal {
    display: grid;
    justify-content: center;
    padding-bottom: 7em;
    background: var(--land);
  }
  .goal .icon {
    z-index: 2;
    width: 8em;
    height: 8em;
    margin-top: -2em;
    fill: var(--plate);
    stroke: var(--edge);
  }
  .goal[aria-current] .icon {
    fill: var(--gold);
    stroke: #a86f00;
    filter: drop-shadow(0 0 1em var(--gold));
  }

  @media (max-width: 36em) {
    .map {
      margin-inline: -12px;
      border-radius: 0;
    }
  }
  @media (min-width: 48em) {
    :host {
      --row: 4.9em;
    }
    .level {
      font-size: 1.15em;
    }
  }
  @media (forced-colors: active) {
    .land {
      display: none;
    }
    .chapter,
    .goal,
    .standing,
    a.level {
      --plate: Canvas;
      --paving: Canvas;
      --shade: CanvasText;
      --edge: CanvasText;
      --strong: LinkText;
    }
  }
`;
