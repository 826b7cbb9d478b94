import { css } from 'lit';
import { scoreBoardAccent } from './accent.js';

export const scoreBoardStyles = css`
  .themed {
    --own-accent: ${scoreBoardAccent};
  }
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    height: 100%;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--paper);
    outline-offset: -3px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .leagues {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    gap: 8px;
  }
  .league,
  .chart,
  .empty {
    padding: 12px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--board);
  }
  .empty {
    padding: 2em 1em;
    text-align: center;
  }
  .empty .icon {
    color: var(--accent);
    font-size: 2.6em;
    stroke-width: 1.3;
  }
  .empty b {
    display: block;
    font-size: 1.2em;
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 1em;
  }
  label,
  caption {
    padding: 0 4px 6px;
    font-weight: 700;
    text-align: start;
  }
  select {
    max-width: 100%;
    min-height: 44px;
    padding: 0 0.5em;
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--board);
    color: inherit;
    font: inherit;
    font-weight: 400;
  }
  canvas {
    display: block;
    width: 100%;
    height: 8em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td,
  .unplaced {
    padding: 0.35em 4px;
    text-align: start;
  }
  th {
    color: var(--muted);
    font-size: 0.75em;
    word-break: keep-all;
  }
  td,
  .unplaced {
    border-top: 1px solid var(--line);
  }
  [aria-current],
  .unplaced {
    background: color-mix(in srgb, var(--accent) 14%, var(--board));
  }
  small {
    color: var(--muted);
    white-space: nowrap;
  }
  .tag {
    display: inline-block;
    padding: 0.1em 0.55em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 400;
  }
`;
