import { css } from 'lit';
import { gameStyles } from '../../element/frame/frame-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { ACCENT } from './accent.js';
import { FLOOR, RIM } from './colors.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...ACCENT)};
    --own-wall: ${lightDark(...RIM)};
    --floor: var(--playtags-board, ${lightDark(...FLOOR)});
    --ink: var(--playtags-ink, ${lightDark('#000', '#f2ebde')});
  }
  .probe {
    background: var(--floor);
  }
  .stage > canvas {
    cursor: crosshair;
  }

  .tray,
  .queue {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .tray button {
    flex: 1;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: calc(var(--radius) * 1.5);
    forced-color-adjust: none;
    box-shadow: inset 0 2px 4px #0002;
  }
  .tray [aria-checked='true'] {
    border-color: var(--accent);
    background: var(--board);
    box-shadow: 0 2px 5px #0003;
  }
  :is(.tray, .queue) svg {
    display: block;
    height: 3.75em;
    max-width: 100%;
    filter: drop-shadow(0 2px 1px #30100440);
  }
  .queue span {
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 700;
    margin-inline-end: 4px;
  }
  .queue div {
    display: flex;
    align-items: center;
    min-width: 0;
    padding: 2px 0.8em;
    border-radius: 2em;
    background: var(--soft);
  }
  .queue div svg {
    min-width: 0;
    height: 2.2em;
  }
  .spacious :is(.tray, .queue) {
    font-size: 1.3em;
  }
  .unfit {
    opacity: 0.35;
  }
  .barred {
    fill: var(--board);
    stroke: var(--alert);
    stroke-width: 4;
  }

  @media not (prefers-reduced-motion) {
    .tray svg {
      animation: deal 0.3s cubic-bezier(0.3, 1.5, 0.6, 1);
    }
    .queue svg {
      animation: advance 0.22s ease-out;
    }
  }
  @keyframes deal {
    from {
      scale: 0;
    }
  }
  @keyframes advance {
    from {
      translate: calc(var(--reading-direction) * 100%);
    }
  }
  @media (forced-colors: active) {
    .themed {
      --floor: Canvas;
    }
  }
  /* A dragging finger sits below its disk, so it needs screen below the board's last row. */
  @media (pointer: coarse) {
    .frame:is(.wide, :not([data-bar])) .stage {
      margin-bottom: 20px;
    }
  }
`;

export const diskStyles = [gameStyles, ownStyles];
