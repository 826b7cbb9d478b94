import { css } from 'lit';

export const chartStyles = css`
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
`;
