import { css, unsafeCSS } from 'lit';
import { lightDark } from '../ui/light-dark.js';
import { scoreBoardAccent } from './accent.js';
import { GAME_LOOKS } from './games.js';

const accents = Object.entries(GAME_LOOKS).map(
  ([game, { accent }]) =>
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
    grid-template: 'emblem name' 1fr 'emblem tallies' 1fr / min(3.4em, 25%) minmax(0, 1fr);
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

const leagueStyles = css`
  .league + .league {
    border-top: 1px solid var(--soft);
  }
  .league > .title {
    display: block;
    margin-bottom: 8px;
    padding: 14px;
    background: var(--tint);
    font-size: 1.1em;
  }
  .best {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px 14px;
  }
  summary {
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > .icon {
    margin-inline: -4px -6px;
    color: var(--muted);
  }
  [open] > summary > .icon {
    rotate: 180deg;
  }
  .about {
    flex: 1;
    min-width: 0;
  }
  .about .title {
    display: block;
    font-size: 0.95em;
    font-weight: 700;
    line-height: 1.2;
  }
  .figures {
    display: grid;
    justify-items: end;
    line-height: 1.1;
    white-space: nowrap;
  }
  .figures b {
    color: var(--accent);
    font-size: 1.3em;
  }
  .head + .league .figures b {
    font-size: 2em;
  }
  .figures small {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .figures .icon {
    fill: var(--gold);
    stroke: none;
  }
  .tag {
    display: inline-block;
    padding: 0 0.55em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    font-size: 0.7em;
    font-weight: 700;
    white-space: nowrap;
  }

  .chart {
    display: grid;
    grid-template: auto 5.6em / auto minmax(0, 1fr);
    gap: 4px 10px;
    padding: 0 18px 12px 14px;
    color: var(--muted);
    font-size: 0.8em;
    direction: ltr;
  }
  .chart p {
    grid-area: 1 / 1 / 1 / 3;
    unicode-bidi: plaintext;
  }
  .axis {
    display: grid;
    align-content: space-between;
    margin-block: -0.2em 0.2em;
    text-align: end;
  }
  .chart svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .chart path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .chart .area {
    fill: var(--tint);
    stroke: none;
  }
  .chart .rule {
    stroke: var(--line);
    stroke-width: 1;
    stroke-dasharray: 2 4;
  }
  .chart [data-assisted] {
    fill: var(--board);
  }

  .ranking {
    padding: 0 8px 10px;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
  }
  th,
  td,
  .unplaced {
    padding: 0.4em 5px;
    text-align: start;
  }
  th {
    color: var(--muted);
    font-size: 0.8em;
  }
  th,
  td b,
  td small,
  .time,
  .date {
    white-space: nowrap;
  }
  td {
    border-top: 1px solid var(--soft);
  }
  th:first-child {
    width: 1%;
  }
  tr > :last-child {
    color: var(--muted);
    text-align: end;
  }
  td.date {
    font-size: 0.9em;
  }
  .player {
    min-width: 4.5em;
    font-weight: 700;
  }
  .rank {
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    font-weight: 800;
  }
  tr:nth-child(-n + 3) .rank {
    background: var(--gold);
    color: #29241f;
  }
  tr:nth-child(2) .rank {
    background: #cfd2d6;
  }
  tr:nth-child(3) .rank {
    background: #e0a473;
  }
  [aria-current],
  .unplaced {
    background: var(--tint);
  }
  .unplaced {
    padding-inline: 0.7em;
    border-radius: calc(var(--radius) * 0.6);
    font-size: 0.85em;
  }
`;

export const scoreBoardStyles = [cardStyles, leagueStyles];
