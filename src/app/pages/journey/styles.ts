import { css } from 'lit';

export const LEVELS_A_ROW = 4;

export const journeyStyles = css`
  .chapters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr));
    gap: 14px;
    margin-top: 14px;
  }
  .chapter {
    padding: 14px;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
  }
  .chapter h2 {
    font-size: 1.15em;
  }
  .map {
    position: relative;
    display: grid;
    grid-template-columns: repeat(${LEVELS_A_ROW}, 1fr);
    grid-auto-rows: 5.2em;
    place-items: center;
    direction: ltr;
  }
  .map > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: color-mix(in srgb, var(--accent) 22%, var(--board));
    stroke-width: 14;
    stroke-linejoin: round;
  }
  .map path {
    vector-effect: non-scaling-stroke;
  }
  /* The second row runs back. */
  .map > :nth-child(6) {
    grid-area: 2 / 4;
  }
  .map > :nth-child(7) {
    grid-area: 2 / 3;
  }
  .map > :nth-child(8) {
    grid-area: 2 / 2;
  }
  .map > :nth-child(9) {
    grid-area: 2 / 1;
  }
  .level {
    position: relative;
    display: grid;
    place-content: center;
    width: max(44px, min(3.4em, 17vw));
    aspect-ratio: 1;
    border: 3px solid var(--line);
    border-radius: 50%;
    background: var(--paper);
    color: var(--muted);
    font-weight: 800;
    text-decoration: none;
  }
  a.level {
    border-color: var(--accent);
    color: var(--ink);
  }
  a.level.primary {
    box-shadow: 0 0 0 5px color-mix(in srgb, var(--accent) 25%, transparent);
  }
  .level span {
    position: absolute;
    inset: auto -1em -0.75em;
    display: flex;
    justify-content: center;
    font-size: 0.85em;
  }
  .level .icon {
    fill: var(--paper);
    stroke: var(--muted);
    stroke-width: 1.2;
  }
  .level .earned .icon {
    fill: var(--gold);
    stroke: #7a4e00;
  }
  .lead {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
`;
