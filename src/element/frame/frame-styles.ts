import { css } from 'lit';
import { controlStyles } from '../../ui/control-styles.js';
import { dialogStyles } from '../../ui/dialog-styles.js';
import { guestStyles, themeStyles } from '../../ui/theme-styles.js';
import { messageStyles } from './message-styles.js';
import { panelStyles } from './panel-styles.js';

const frameStyles = css`
  .frame {
    position: relative;
    display: grid;
    grid-template:
      'bar' auto 'notice' auto 'stage' minmax(0, 1fr)
      'message' auto 'panel' auto / minmax(0, 1fr);
    height: 100%;
    border-radius: var(--radius);
    background: var(--paper);
    overflow: hidden auto;
    break-inside: avoid;
  }
  .frame[data-bar] {
    grid-template-rows: max-content auto minmax(8em, 1fr) max-content auto;
  }
  .frame.wide[data-bar] {
    grid-template:
      'notice notice' auto 'stage bar' max-content 'stage panel' minmax(0, 1fr)
      'stage message' auto / minmax(0, 1fr)
      clamp(12.5em, 30%, 21em);
  }
  .frame.wide[data-ending] {
    grid-template-columns: minmax(0, 1fr) min(60%, clamp(16em, 30%, 21em));
  }
  .frame.spacious {
    column-gap: 1em;
    padding: 1em;
  }
  .frame > .notice {
    grid-area: notice;
    margin: 4px 8px;
  }

  .bar {
    grid-area: bar;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.2em;
    min-height: 3.25em;
    padding: 4px;
  }
  .name {
    flex: 1 1 4em;
    display: grid;
    min-width: 0;
    padding-inline-start: 8px;
    font-size: 1.05em;
    font-weight: 800;
    line-height: 1.2;
  }
  .name bdi {
    min-height: 1.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    justify-self: start;
    max-width: 100%;
  }
  .name .note {
    font-size: 0.75em;
    font-weight: 500;
  }
  /* An icon has room around it, and a link of plain text has none. */
  ::slotted([slot='start']) {
    margin-inline-end: -10px;
  }
  ::slotted(a[slot='start']) {
    margin-inline: 8px 0;
  }
  ::slotted([slot='start']:focus-visible) {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }
  .corner {
    display: flex;
    margin-inline-start: auto;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .facts div {
    display: flex;
    flex-direction: column-reverse;
    min-width: 2.2em;
  }
  .facts dt {
    color: var(--muted);
    font-size: 0.72em;
  }
  .facts dd {
    font-size: 1.1em;
    font-weight: 800;
    line-height: 1.15;
  }
  .frame:not(.wide) .bar .facts > :nth-child(n + 3) {
    display: none;
  }
  .wide .name {
    flex-basis: 3em;
  }
  .wide .bar .facts {
    order: 1;
    flex-basis: 100%;
    justify-content: space-evenly;
    padding-block: 4px;
  }
  .spacious .bar .facts {
    padding-block: 0.8em;
    font-size: 1.25em;
  }
  [data-ending] .bar .facts {
    display: none;
  }

  .stage {
    grid-area: stage;
    position: relative;
    border-radius: var(--radius);
    overflow: hidden;
  }
  /* Gives a bare tag its size. In a box of fixed height the stage takes what room there is. */
  .stage::before {
    content: '';
    display: block;
    width: 60em;
    max-width: 100%;
    aspect-ratio: var(--aspect, 1);
    max-height: clamp(14em, 100vh - 14em, 34em);
  }
  .wide[data-bar] .stage::before {
    min-height: 19em;
    max-height: clamp(19em, 85vh, 35em);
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

  [part='board'] > canvas,
  .frame:not([data-keys]) :is(canvas, .cover) {
    outline-color: transparent;
  }
  /* The canvas is larger than the board, so the focus is shown by a ring of its own. */
  [data-keys] canvas:focus-visible + .ring {
    position: absolute;
    inset: var(--board-inset, 0);
    border: 2px solid var(--accent);
    border-radius: inherit;
    pointer-events: none;
  }
  .frame:focus-within .stage > canvas {
    touch-action: none;
  }

  .cover {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.8em;
    background: color-mix(in srgb, var(--paper) 88%, transparent);
  }
  .cover .primary {
    min-width: 10em;
    min-height: 3.2em;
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
    font-size: 1.4em;
    font-weight: 800;
    line-height: 1.2;
  }
  .caption {
    position: absolute;
    inset: 8px 8px auto;
    width: fit-content;
    margin: auto;
    padding: 0.45em 1em;
    border-radius: 1.2em;
    font-size: 0.9em;
    text-align: center;
    pointer-events: none;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
`;

export const gameStyles = [
  guestStyles,
  themeStyles,
  controlStyles,
  dialogStyles,
  frameStyles,
  messageStyles,
  panelStyles,
];
