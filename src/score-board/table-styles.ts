import { css } from 'lit';

export const tableStyles = css`
  .ranking {
    position: relative;
    padding: 0 8px 10px;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
  }
  caption.title {
    margin: 0 -8px 8px;
    padding: 14px;
    background: var(--tint);
    font-size: 1.2em;
    font-weight: 800;
    text-align: start;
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
