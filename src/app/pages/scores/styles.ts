import { css } from 'lit';

export const scoresStyles = css`
  score-board {
    margin-inline: -8px;
  }
  .progress {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    margin-block: 8px 4px;
  }
  a.button {
    justify-content: start;
    gap: 10px;
    padding: 10px 12px;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
    box-shadow: 0 1px 4px #0002;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .progress a {
    flex: 1 1 9em;
  }
  .progress .icon {
    fill: var(--gold);
    stroke: none;
    font-size: 1.7em;
  }
  a b {
    display: block;
    font-size: 1.2em;
    font-weight: 800;
  }
  [slot] {
    flex-wrap: wrap;
  }
  [slot] .board {
    flex: none;
    width: 3.4em;
    padding: 0.35em;
  }
  [slot] b {
    flex: 1 1 5em;
  }
  [slot] .primary {
    padding: 0.6em 1em;
    border-radius: 2em;
  }
`;
