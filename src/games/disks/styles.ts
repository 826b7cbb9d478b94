import { css } from 'lit';
import { gameStyles } from '../../element/frame-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { meta } from './meta.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...meta.accent)};
    --ink: var(--playtags-ink, ${lightDark('#000', '#f2ebde')});
    --side: clamp(11.5em, 22%, 18em);
  }
  .stage {
    border-radius: 5px;
    background: color-mix(in srgb, var(--accent) 9%, var(--paper));
  }
  /* As high as the ending, so that the board stays put when the game is over. */
  .frame:not(.wide) .panel {
    min-height: min(10.6em, 28vh);
  }
  .frame:not(.wide) .controls {
    flex-direction: column;
    justify-content: end;
    align-content: stretch;
  }
  .frame:not(.wide) .controls .row {
    max-height: 4.5em;
  }
  .stage > canvas {
    cursor: crosshair;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 6px 12px;
  }
  .controls .row,
  .controls button {
    flex: auto;
  }
  /* A dragging finger sits below its disk, so it needs screen below the board's last row. */
  @media (pointer: coarse) {
    .frame:is(.wide, :not([data-bar])) .stage {
      margin-bottom: 34px;
    }
  }
`;

export const diskStyles = [gameStyles, ownStyles];
