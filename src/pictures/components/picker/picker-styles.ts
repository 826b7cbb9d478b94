import { css } from 'lit';

export const pickerStyles = css`
  /* As tall as a sheet can be, so that the search field stays put while the results change. */
  .picker {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    height: max-content;
    min-height: calc(100dvh - 6.25em);
  }
  .pinned {
    position: sticky;
    top: -4px;
    z-index: 1;
    margin: -4px -16px 0;
    padding: 4px 16px 8px;
    background: var(--paper);
  }

  .finder {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .finder label {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    min-width: 0;
  }
  .finder label:first-child {
    flex: 99 1 7em;
  }
  .finder .icon {
    position: absolute;
    inset-inline-start: 0.65em;
    color: var(--muted);
    pointer-events: none;
  }
  .finder :is(input, select) {
    width: 100%;
    min-height: 44px;
    padding-inline: 2.3em 0.75em;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.3);
    background: var(--board);
    appearance: none;
  }
  .finder select {
    cursor: pointer;
  }
  .finder select[data-chosen] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .shortcuts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .shortcuts button {
    flex: 1 1 min-content;
    align-self: stretch;
    padding: 0 0.75em;
    font-size: 0.85em;
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .shortcuts button:first-child {
    flex: 2 1 13em;
    color: var(--accent);
  }
  .shortcuts button:first-child:where(:nth-last-of-type(n + 3)) {
    flex-basis: 100%;
  }
  .shortcuts .note {
    display: none;
  }

  .sizes legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .sizes label {
    flex-direction: column-reverse;
    gap: 0;
    padding-block: 0.2em;
    font-size: 0.92em;
  }
  .sizes .note {
    font-weight: 400;
  }

  .picker section {
    scroll-margin-top: 3.25em;
  }
  .shelf-heading {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    column-gap: 0.5em;
    min-height: 44px;
    margin-top: 6px;
  }
  h3 {
    font-size: 1em;
  }
  .shelf-heading button {
    margin-inline: auto -6px;
    padding: 0 6px;
    background: none;
    color: var(--accent);
    font-size: 0.85em;
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding-block: 3em;
    text-align: center;
  }
  .empty > .icon {
    color: var(--muted);
    font-size: 2.5em;
    stroke-width: 1.5;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(var(--columns, auto-fill), minmax(var(--card-width, 5.7em), 1fr));
    gap: 8px;
  }
  h3 + .cards {
    margin-top: 6px;
  }
  .picker .cards {
    --columns: 6;
    --card-width: 0px;
  }
  .tended {
    display: grid;
    grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
  }
  .tended .card {
    grid-column: span 2;
  }
  .tended .bare {
    color: var(--muted);
  }
  .card {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 0;
    padding: 8px 8px 6px;
    background: var(--board);
    font-size: 0.85em;
    line-height: 1.2;
    scroll-margin-top: 5em;
  }
  /* A press on the stand-in would be lost when the picture takes its place. */
  .card > * {
    pointer-events: none;
  }
  .card[aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .thumbnail {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    margin-bottom: 6px;
  }
  .thumbnail canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: contain;
    image-rendering: pixelated;
  }
  /* A fresh picture has no blank cell and no name of its own, so it fills its card. */
  .family .card {
    padding: 0;
  }
  .family .thumbnail {
    margin: 0;
    border-radius: inherit;
  }
  .family canvas {
    object-fit: cover;
  }
  /* A window is taller than it is wide, and is known by its arch. */
  .family[data-shelf='stained-glass'] .thumbnail {
    aspect-ratio: 3 / 4;
  }
  .family[data-shelf='stained-glass'] canvas {
    object-fit: contain;
  }
  .stand-in {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: var(--radius);
    background: var(--soft);
    color: var(--muted);
    font-weight: 400;
  }
  .mystery::after {
    content: '?';
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--accent);
    font-size: 3.5em;
    font-weight: 700;
  }
  .card .note {
    min-height: 1.2em;
    font-weight: 400;
  }
  .badge {
    position: absolute;
    inset: 4px 4px auto auto;
    display: flex;
    padding: 0.15em 0.45em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent, var(--board));
    font-size: 0.85em;
    forced-color-adjust: none;
  }

  @container (min-width: 40em) {
    .shortcuts button:nth-child(n) {
      flex: none;
    }
    .shortcuts .note {
      display: block;
      flex: 1;
      margin-inline-start: 6px;
    }
    .shortcuts button:not(:first-child) {
      order: 1;
    }
  }
  @container (max-width: 34em) {
    .picker .cards {
      --columns: 3;
    }
    section .family > :nth-child(n + 4) {
      display: none;
    }
  }
  @container (max-width: 17em) {
    .picker .cards {
      --columns: 2;
    }
    section .family > :nth-child(n + 3) {
      display: none;
    }
    .pinned {
      position: static;
    }
  }
  @media (max-height: 28em) {
    .pinned {
      position: static;
    }
  }
`;
