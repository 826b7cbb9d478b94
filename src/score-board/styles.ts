import { css, unsafeCSS } from 'lit';
import { GAME_ACCENTS } from '../games/looks.js';
import { lightDark } from '../ui/light-dark.js';
import { scoreBoardAccent } from './accent.js';
import { chartStyles } from './chart-styles.js';
import { leagueStyles } from './league-styles.js';
import { tableStyles } from './table-styles.js';

const accents = GAME_ACCENTS.map(
  ({ game, accent }) =>
    `[data-game='${game}'] { --accent: var(--playtags-accent, ${lightDark(...accent).cssText}) }`,
);

const cardStyles = css`
  .themed {
    --own-accent: ${scoreBoardAccent};
  }
  @media not (forced-colors: active) {
    ${unsafeCSS(accents.join(''))}
  }
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    height: 100%;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--paper);
    outline-offset: -3px;
    overflow: auto;
    font-variant-numeric: tabular-nums;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18em, 100%), 1fr));
    align-items: start;
    gap: 12px;
  }
  .card,
  .empty {
    min-width: min(14em, 100%);
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
    box-shadow: 0 1px 4px #0002;
    overflow: hidden;
  }
  .card {
    --tint: color-mix(in srgb, var(--accent) 12%, var(--board));
  }
  b {
    font-weight: 800;
  }
  small {
    color: var(--muted);
    font-size: 0.8em;
  }
  .title,
  .head,
  .empty,
  .player {
    overflow-wrap: anywhere;
  }

  .emblem {
    display: grid;
    grid-template: 100% / 100%;
    flex: none;
    aspect-ratio: 1;
    padding: 0.35em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 11%, var(--board));
    color: var(--accent);
  }
  .emblem > * {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .emblem .icon {
    stroke-width: 1;
  }
  .emblem .ink {
    stroke: var(--ink);
  }
  .head {
    display: grid;
    grid-template: 'emblem name' auto 'emblem tallies' auto / min(3.4em, 25%) minmax(0, 1fr);
    align-items: center;
    gap: 0 12px;
    padding: 12px;
    background: var(--tint);
  }
  .head .emblem {
    grid-area: emblem;
    background: var(--board);
  }
  .head b {
    align-self: end;
    font-size: 1.2em;
    line-height: 1.2;
  }
  .head p {
    display: flex;
    flex-wrap: wrap;
    align-self: start;
    gap: 0 0.9em;
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 600;
  }
  .card > button {
    width: 100%;
    border-top-color: var(--soft);
    border-radius: 0;
    background: none;
    font-size: 0.9em;
  }
  .card :focus-visible {
    outline-offset: -4px;
  }
  .actions {
    justify-content: center;
  }
  .actions button {
    background: none;
    color: var(--muted);
    font-size: 0.9em;
  }

  .album {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(5em, 100%), 1fr));
    gap: 10px;
    margin: 0;
    padding: 12px;
    list-style: none;
    text-align: center;
  }
  .album a {
    display: block;
    color: inherit;
    text-decoration: none;
  }
  .album canvas {
    image-rendering: pixelated;
  }
  .album .title {
    display: block;
    margin-top: 4px;
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.2;
  }

  .empty {
    grid-column: 1 / -1;
    padding: 2.4em 1.2em;
    text-wrap: balance;
    color: var(--muted);
    text-align: center;
  }
  .empty div {
    display: flex;
    justify-content: center;
    margin-bottom: 1.6em;
  }
  .empty .emblem {
    width: min(5em, 30%);
    padding: 0.6em;
    box-shadow: 0 2px 8px #0003;
  }
  .empty .emblem:first-child:not(:only-child) {
    rotate: calc(var(--reading-direction) * -9deg);
    translate: 0 0.5em;
  }
  .empty .emblem:nth-child(2) {
    z-index: 1;
  }
  .empty .emblem:nth-child(3) {
    rotate: calc(var(--reading-direction) * 9deg);
    translate: 0 0.5em;
  }
  .empty b {
    display: block;
    color: var(--ink);
    font-size: 1.25em;
  }
`;

export const scoreBoardStyles = [cardStyles, leagueStyles, chartStyles, tableStyles];
