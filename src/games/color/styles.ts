import { css } from 'lit';
import { gameStyles } from '../../element/frame-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { meta } from './meta.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...meta.accent)};
  }
  .stage > canvas {
    cursor: cell;
  }
  .frame.wide .tools button {
    flex-basis: 27%;
  }
  .palette {
    display: flex;
    justify-content: safe center;
    overflow: auto;
    scrollbar-width: thin;
  }
  .wide .palette {
    flex-wrap: wrap;
    place-content: start;
    min-height: 3.7em;
    /* A shadow at the foot, which the scrolled content covers once it is all in view. */
    background:
      linear-gradient(transparent, var(--paper) 30%) bottom / 100% 2em no-repeat local,
      linear-gradient(transparent, var(--muted)) bottom / 100% 8px no-repeat;
  }
  .swatch {
    flex: none;
    padding: 0;
    border: 2px solid transparent;
    background: none;
    outline-offset: -2px;
  }
  .swatch[aria-checked='true'] {
    border-color: var(--accent);
    background: var(--board);
  }
  .swatch svg {
    width: 2.75em;
    text-anchor: middle;
  }
  .paint {
    stroke: #8886;
  }
  .ring,
  .tick {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3;
  }
  .ring {
    rotate: -90deg;
    stroke-width: 2.5;
  }
  .tick {
    transform: translate(-6px, 21px) scale(0.5);
  }
  .count {
    fill: var(--muted);
    font-size: 10.5px;
  }
  @media (forced-colors: active) {
    .swatch[aria-checked='false'] {
      border-color: Canvas;
    }
  }
`;

export const colorStyles = [gameStyles, ownStyles];
