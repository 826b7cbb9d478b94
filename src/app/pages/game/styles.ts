import { css } from 'lit';

export const gamePageStyles = css`
  #board {
    height: 100%;
  }
  /* Paper on paper has no corners to show, and a rounded box that scrolls can leave them unpainted. */
  ::part(frame) {
    border-radius: 0;
  }
  [slot='start'] {
    display: flex;
  }
  /* A dot on More tells of the update that waits in it. */
  [data-update]::part(status) {
    position: relative;
  }
  [data-update]::part(status)::after {
    content: '';
    position: absolute;
    top: 12px;
    inset-inline-end: 10px;
    border: 5px solid var(--gold);
    border-radius: 50%;
    pointer-events: none;
  }
  .fresh {
    display: grid;
    margin-top: 10px;
  }
  [slot='next'],
  [slot='ending'],
  [slot='print'] {
    display: grid;
    flex: 1 1 0;
  }
  [slot='next'] > * {
    min-height: max(44px, 3.1em);
    font-size: 1.05em;
  }
  [slot='ending'] > * {
    min-width: min-content;
    padding-inline: 0.4em;
    font-size: 0.9em;
    line-height: 1.1;
    text-align: center;
  }
  nav {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  nav > * {
    flex: 1 1 3.5em;
    min-width: min-content;
    word-break: keep-all;
    text-align: center;
  }
`;
