import { css } from 'lit';
import { gameStyles } from '../../element/frame/frame-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { ACCENT } from './accent.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...ACCENT)};
    --own-wall: ${lightDark('#7a3016', '#b9806a')};
    --ink: var(--playtags-ink, ${lightDark('#000', '#f2ebde')});
  }
  .stage > canvas {
    cursor: crosshair;
  }
  .tray {
    display: flex;
    gap: 6px;
  }
  .tray button {
    flex: 1;
    padding: 2px;
    border-width: 2px;
    forced-color-adjust: none;
  }
  .tray [aria-checked='true'] {
    border-color: var(--accent);
    background: var(--board);
  }
  .tray svg {
    height: 4em;
    max-width: 100%;
  }
  /* A dragging finger sits below its disk, so it needs screen below the board's last row. */
  @media (pointer: coarse) {
    .frame:is(.wide, :not([data-bar])) .stage {
      margin-bottom: 34px;
    }
  }
`;

export const diskStyles = [gameStyles, ownStyles];
