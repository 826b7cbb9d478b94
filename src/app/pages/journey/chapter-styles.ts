import { css } from 'lit';
import { lightDark } from '../../../ui/light-dark.js';

export const chapterStyles = css`
  .chapter {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    background: var(--land);
  }
  /* Its hills rise over the chapter before. */
  .land {
    position: absolute;
    top: -28px;
    width: 100%;
    height: 100%;
  }
  .land path {
    fill: var(--land);
  }
  .land .motif {
    fill: none;
    stroke: var(--shade);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.7;
  }
  header {
    z-index: 2;
    display: grid;
    grid-template: 'title tally' 'text text' / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.8em;
    width: min(100% - 40px, 19em);
    padding: 0.7em 1.1em;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--color);
    box-shadow: 0 4px 0 color-mix(in oklab, var(--color) 68%, #000);
    color: #fff;
    overflow-wrap: anywhere;
  }
  .chapter:first-child header {
    margin-top: 20px;
  }
  h2 {
    font-size: 1.25em;
  }
  header p {
    grid-area: text;
    font-size: 0.9em;
  }
  header .tally {
    font-size: 0.9em;
  }
  header .icon {
    stroke: none;
  }

  .way {
    position: relative;
    z-index: 1;
    width: min(100%, 48em);
  }
  .road {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    scale: var(--reading-direction, 1) 1;
  }
  .road path {
    vector-effect: non-scaling-stroke;
  }
  .verge {
    stroke: var(--shade);
    stroke-width: 38;
  }
  .paving {
    stroke: var(--paving);
    stroke-width: 28;
  }
  .dots {
    stroke: ${lightDark('var(--shade)', 'var(--land)')};
    stroke-width: 5;
    stroke-dasharray: 0 14;
  }
  .walked {
    stroke: var(--gold);
    stroke-width: 12;
  }
`;
