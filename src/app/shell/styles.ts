import { css } from 'lit';
import { scoreBoardAccent } from '../../score-board/accent.js';
import { themeStyles } from '../../ui/theme-styles.js';

const ownStyles = css`
  .themed {
    --own-accent: ${scoreBoardAccent};
  }
  .shell {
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
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 6px 6px 0;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 44px;
    padding: 0 6px;
    border-radius: var(--radius);
    color: inherit;
    font-size: 1.3em;
    text-decoration: none;
    outline-offset: -3px;
  }
  .brand b {
    font-weight: 800;
  }
  .brand svg {
    width: 32px;
  }
  header .tile.tile {
    padding-inline: 4px;
    outline-offset: -3px;
  }
  header .tile span {
    font-size: 0.68em;
  }

  main {
    position: relative;
    padding: clamp(8px, 2vh, 24px) 12px 24px;
  }
  h1 {
    margin: 0 0 0.5em;
    font-size: clamp(1.5em, 1em + 2vw, 2.2em);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  /* It takes the focus only so that a screen reader starts there. */
  h1:focus {
    outline: 0;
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

  @media (max-width: 26em) {
    .brand svg {
      display: none;
    }
  }
  /* With very large text, labels would leave no room for the page. */
  @media (max-width: 17em) {
    header .tile span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  @media (min-width: 48em) {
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
