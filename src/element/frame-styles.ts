import { css } from 'lit';
import { controlStyles } from '../ui/control-styles.js';
import { guestStyles, themeStyles } from '../ui/theme-styles.js';

const frameStyles = css`
  .frame {
    --gap: 6px;
    display: grid;
    grid-template: 'notice' auto 'bar' auto 'stage' minmax(0, 1fr) 'panel' auto / minmax(0, 1fr);
    height: 100%;
    padding: var(--gap);
    border-radius: var(--radius);
    background: var(--paper);
    overflow: hidden auto;
  }
  .frame[data-bar] {
    grid-template-rows: auto auto minmax(8em, 1fr) auto;
  }
  .frame.wide[data-bar] {
    grid-template:
      'notice notice' auto 'stage bar' auto 'stage panel' minmax(0, 1fr)
      / minmax(0, 1fr) var(--side, min(46%, 21em));
    column-gap: calc(2 * var(--gap));
  }
  /* A large screen has room beside the board for larger buttons. */
  @media (min-width: 64em) and (min-height: 40em) {
    .wide .controls button {
      min-height: 3.5em;
    }
    .wide .bar .facts {
      flex-basis: 100%;
      gap: 0 1.2em;
      font-size: 1.2em;
    }
    .wide .tile span {
      font-size: 0.8em;
    }
  }
  .wide .bar .row,
  .wide .bar button {
    flex: auto;
  }
  .notice {
    grid-area: notice;
    margin-bottom: var(--gap);
  }
  .bar {
    grid-area: bar;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    margin-bottom: var(--gap);
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    font-variant-numeric: tabular-nums;
  }
  .bar .facts {
    flex: 1 1 8em;
    padding-inline-start: 4px;
  }
  .facts dt {
    color: var(--muted);
    font-size: 0.7em;
  }
  .facts dd {
    font-size: 1.1em;
    font-weight: 700;
    line-height: 1.15;
  }
  .stage {
    grid-area: stage;
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
  }
  /* Gives a bare tag its size. In a box of fixed height the stage takes what room there is. */
  .stage::before {
    content: '';
    display: block;
    width: 60em;
    max-width: 100%;
    aspect-ratio: var(--aspect, 1);
    max-height: clamp(14em, 100vh - 20em, 34em);
  }
  .wide[data-bar] .stage::before {
    min-height: 19em;
    max-height: clamp(19em, 85vh, 38em);
  }
  .stage > canvas,
  .cover {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .stage > canvas {
    /* A page that is printed is laid out anew, with no frame in which to draw again. */
    object-fit: contain;
    outline-width: 2px;
    outline-offset: -2px;
    -webkit-user-select: none;
    user-select: none;
  }
  .frame:focus-within .stage > canvas {
    touch-action: none;
  }
  .cover {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.7em;
    border: 1px solid var(--line);
    background: color-mix(in srgb, var(--board) 92%, transparent);
  }
  canvas:focus-visible + .cover {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }
  /* Most loads take a few milliseconds, and a cover would only flicker. */
  .slow {
    animation: wait 0.25s step-end;
  }
  progress {
    accent-color: var(--accent);
  }

  .title {
    font-size: 1.25em;
    font-weight: 700;
  }
  .caption {
    position: absolute;
    inset: 0 0 auto;
    width: fit-content;
    margin: 8px auto;
    padding: 0.3em 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--board);
    pointer-events: none;
  }
  .invitation {
    display: none;
    inset: auto 0 0;
  }
  @media (pointer: coarse) {
    .frame:not(:focus-within) .invitation {
      display: block;
    }
  }
  .panel {
    grid-area: panel;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin-top: var(--gap);
  }
  .panel > * {
    grid-area: 1 / 1;
  }
  /* Beside the board the panel adds no height, so choosing this layout cannot undo the choice. */
  .wide .panel {
    contain: size;
    margin: -4px -4px 0;
    padding: 4px;
    overflow: auto;
  }
  .controls[inert] {
    visibility: hidden;
  }
  .ending {
    display: grid;
    align-content: space-evenly;
    gap: 6px;
    padding: 8px 12px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--board);
    /* The tap that ended the game may have a twin on its way. */
    animation:
      rise 0.25s ease-out,
      guard 0.6s;
  }
  .wide[data-ending] .bar .facts {
    display: none;
  }
  .wide .ending {
    align-self: start;
  }
  .ending .title {
    color: var(--accent);
  }
  .lost .title {
    color: var(--alert);
  }
  .ending button {
    flex: auto;
  }
  .keys {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 6px 14px;
    font-size: 0.9em;
  }
  .keys dt {
    font-weight: 700;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
  @keyframes guard {
    from,
    to {
      pointer-events: none;
    }
  }
`;

export const gameStyles = [guestStyles, themeStyles, controlStyles, frameStyles];
