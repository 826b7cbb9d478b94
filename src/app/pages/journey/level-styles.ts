import { css, unsafeCSS } from 'lit';
import { LANES, MARGIN_ROWS } from './road.js';

const lanes = LANES.map(
  (x, index) => `li:nth-child(${LANES.length}n + ${index + 1}) { --lane: ${x}% }`,
).join('');

export const levelStyles = css`
  ${unsafeCSS(lanes)}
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
    scroll-margin-block: 6em 9em;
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
  a.level .token,
  nav .token {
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
    background: var(--plate);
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
    background: var(--plate);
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
`;
