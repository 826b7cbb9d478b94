import { css } from 'lit';
import { lightDark } from './light-dark.js';

export const PAPER_COLOR = lightDark('#f6f0e4', '#1e1b18');
export const BOARD_COLOR = lightDark('#fffdf8', '#2c2824');
export const INK_COLOR = lightDark('#29241f', '#f2ebde');

const tint = (percent: number) => `color-mix(in srgb, var(--accent) ${percent}%, var(--board))`;

/** The colors of everything inside `.themed`. Each element gives itself an `--own-accent`. */
export const themeStyles = css`
  /* The switches of lightDark(). */
  .themed {
    --if-light: initial;
    --if-dark: ;
  }
  .themed[data-dark] {
    --if-light: ;
    --if-dark: initial;
  }
  .themed {
    --paper: var(--playtags-paper, ${PAPER_COLOR});
    --board: var(--playtags-board, ${BOARD_COLOR});
    --ink: var(--playtags-ink, ${INK_COLOR});
    --accent: var(--playtags-accent, var(--own-accent));
    --alert: ${lightDark('#b3261e', '#ff9a8f')};
    --muted: color-mix(in srgb, var(--ink) 74%, var(--paper));
    --line: color-mix(in srgb, var(--ink) 17%, var(--paper));
    --soft: color-mix(in srgb, var(--ink) 7%, transparent);
    --wall: var(--playtags-ink, var(--own-wall, var(--ink)));
    --gold: #f2b01e;
    --radius: var(--playtags-radius, 12px);
    color: var(--ink);
    /* Without the property this is invalid, and so the page's font is inherited. */
    font-family: var(--playtags-font);
    line-height: 1.35;
    -webkit-tap-highlight-color: transparent;
  }
  /* Black or white, whichever reads on a page's own accent. Without one, this stays unset. */
  @supports (color: lch(from light-dark(red, red) l 0 0)) {
    .themed {
      --on-accent: lch(from var(--playtags-accent) clamp(0, (49.5 - l) * 1000, 100) 0 0 / 1);
    }
  }
  @media (forced-colors: active) {
    .themed {
      --on-accent: Canvas;
      --paper: Canvas;
      --board: Canvas;
      --ink: CanvasText;
      --accent: LinkText;
      --alert: CanvasText;
      --wall: CanvasText;
    }
  }
`;

/** Shields an element from the styles that it would inherit from its page. */
export const guestStyles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  .reset {
    all: initial;
    display: contents;
    color-scheme: inherit;
    font-family: inherit;
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    -webkit-locale: inherit;
    --reading-direction: 1;
  }
  .reset[data-rtl] {
    --reading-direction: -1;
  }
  .themed {
    display: block;
    position: relative;
    height: 100%;
    /* Follows a page that enlarges its text, but not one that shrinks its root for arithmetic. */
    font-size: clamp(1em, 1rem, 2em);
  }
  /* Theme reads the colors of the canvas from these. */
  .probe {
    position: absolute;
    visibility: hidden;
    forced-color-adjust: none;
    transition: 1ms;
    transition-behavior: allow-discrete;
    background: var(--board);
    caret-color: var(--accent);
    fill: var(--alert);
    stroke: var(--wall);
    flood-color: ${lightDark(tint(42), tint(78))};
    outline-color: ${lightDark('#000', '#fff')};
  }
`;
