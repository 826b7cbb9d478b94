import { css } from 'lit';

export const classStyles = css`
  h2,
  dd,
  tbody th {
    overflow-wrap: anywhere;
  }
  h3 {
    margin-bottom: 6px;
    font-size: 1em;
    font-weight: 800;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
  }
  .top > :first-child {
    flex: 100 1 12em;
  }
  .top .row,
  .top button {
    flex: auto;
  }
  .receipt {
    display: grid;
    gap: 6px;
  }
  .receipt > p {
    color: var(--accent);
    font-weight: 700;
  }
  .receipt .notice {
    display: block;
  }
  .receipt ul {
    margin: 0 0 0.5em;
    padding-inline: 1.2em 0.75em;
  }

  .card {
    position: relative;
    padding: 4px 8px;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--board);
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92em;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 6px 4px;
    text-align: start;
    overflow-wrap: normal;
  }
  thead th {
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.1;
    vertical-align: bottom;
  }
  tbody tr {
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  tbody th {
    min-width: 5.5em;
  }
  tr > :last-child {
    width: 1%;
    text-align: end;
  }
  .pupil {
    justify-content: start;
    width: 100%;
    margin-block: -6px;
    padding: 6px 0;
    border-radius: 4px;
    background: none;
    color: var(--accent);
    text-align: start;
    text-decoration: underline;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .mark {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: 1.8em;
    padding: 0.1em 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 700;
    white-space: nowrap;
  }
  /* So that one puzzle can be read down the whole class. On paper it could cost a second page. */
  @media screen {
    .even .mark {
      box-sizing: border-box;
      min-width: 3.6em;
      padding-inline: 0;
    }
  }
  .mark .icon {
    font-size: 0.75em;
    stroke-width: 2.8;
  }
  .mark small {
    margin-inline-start: 2px;
    font-weight: 500;
  }
  .begun {
    border-color: var(--accent);
    color: var(--ink);
  }
  .finished {
    forced-color-adjust: none;
    border-color: var(--accent);
    background: var(--accent);
    color: var(--board);
  }
  .helped {
    border-color: var(--gold);
    color: var(--ink);
  }
  .key {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 6px 8px;
  }

  /* On a phone, what a pupil has finished goes under the name. */
  @media screen and (max-width: 36em) {
    .pupils tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 4.2em 4.6em 4.4em;
      align-items: center;
    }
    .pupils tr > * {
      width: auto;
      min-width: 0;
    }
    .pupils tr > :nth-child(2) {
      grid-area: 2 / 1 / auto / -1;
      margin-top: -8px;
      padding-top: 0;
    }
    .pupils thead tr {
      align-items: end;
    }
    .pupils thead tr > :nth-child(2) {
      margin-top: -4px;
    }
  }
  @media print {
    /* Paper is white in either theme, and a printer leaves out backgrounds. */
    .form {
      --ink: #000;
      --accent: #000;
      --muted: #444;
      --gold: #000;
      --line: #bbb;
      --board: #fff;
      color: var(--ink);
      font-size: 10.5pt;
    }
    .on-screen.on-screen {
      display: none;
    }
    .card {
      padding: 0;
      overflow: visible;
    }
    th,
    td {
      padding-block: 2px;
    }
    .pupil {
      min-height: 0;
      outline: none;
      text-decoration: none;
    }
    .finished {
      background: none;
      color: var(--ink);
    }
    h3 {
      break-after: avoid;
    }
  }
`;
