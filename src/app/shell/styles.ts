import { css } from 'lit';
import { GAMES } from '../../games/registry.js';
import { lightDark } from '../../ui/light-dark.js';
import { themeStyles } from '../../ui/theme-styles.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...GAMES[0]!.accent)};
  }
  .shell {
    --header-height: calc(56px + env(safe-area-inset-top));
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  header,
  main {
    width: min(100%, 60em);
    margin-inline: auto;
  }
  header {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 2px;
    min-height: 56px;
    padding: 4px 6px;
    background: var(--paper);
    /* Hides the page as it passes under the phone's own bar. */
    box-shadow: 0 -56px var(--paper);
  }
  .home header {
    position: static;
    flex-wrap: wrap;
  }
  h1,
  .brand {
    flex: 1;
    margin: 0;
    font-size: clamp(1.2em, 1em + 1vw, 1.6em);
    font-weight: 800;
    line-height: 1.1;
  }
  h1 {
    overflow-wrap: anywhere;
  }
  /* It takes the focus only so that a screen reader starts there. */
  h1:focus {
    outline: 0;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding-inline: 8px;
    font-size: 1.45em;
  }
  .brand svg {
    width: 30px;
  }
  header .tile {
    outline-offset: -3px;
  }
  main {
    position: relative;
    padding: 2px 12px 24px;
  }

  /* A sheet is on top anyway, but accessibility checkers go by this. */
  dialog {
    z-index: 3;
  }

  .playing header {
    position: absolute;
    min-height: 0;
    padding: 0;
    box-shadow: none;
  }
  .playing {
    height: 100dvh;
    grid-template-rows: minmax(0, 1fr);
  }
  .playing main {
    width: min(100%, 90em);
    padding: 0;
  }
  .playing main > :not(h1, .toasts) {
    height: 100%;
  }
  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
    gap: 8px;
  }
  .pictures a {
    flex-direction: column;
    justify-content: start;
    padding: 10px;
    background: var(--board);
    font-size: 0.9em;
    line-height: 1.15;
    text-align: center;
  }

  .toasts {
    position: fixed;
    inset: calc(3.5em + env(safe-area-inset-top)) max(8px, env(safe-area-inset-right)) auto
      max(8px, env(safe-area-inset-left));
    z-index: 3;
    max-width: 30em;
    margin: auto;
    pointer-events: none;
  }
  .toasts .notice {
    box-shadow: 0 4px 20px #0004;
    pointer-events: auto;
  }
  .news {
    width: fit-content;
    margin: auto;
    padding: 0.6em 1em;
    border: 1px solid;
    border-radius: 1.4em;
    background: var(--ink);
    color: var(--paper);
    font-weight: 700;
    forced-color-adjust: none;
  }

  @media print {
    header,
    .toasts {
      display: none;
    }
  }
  @media (max-width: 41.99em) {
    header nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 2;
      padding: 2px 6px max(2px, env(safe-area-inset-bottom));
      border-top: 1px solid var(--line);
      background: var(--paper);
    }
    header nav > .tile {
      flex: 1 1 auto;
      min-height: 50px;
    }
    .home main {
      padding-bottom: 72px;
    }
  }
  /* With very large text, labels would leave no room for the page. */
  @media (max-width: 19em) {
    header .tile span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  @media (min-width: 42em) {
    header .tile.tile {
      flex-direction: row;
      gap: 0.4em;
      padding-inline: 0.7em;
    }
    header .tile span {
      font-size: 0.9em;
    }
  }
`;

export const shellStyles = [themeStyles, ownStyles];
