import { css, unsafeCSS } from 'lit';
import { scoreBoardAccent } from '../score-board/accent.js';
import { lightDark } from '../ui/light-dark.js';
import { GAMES } from './games.js';

const accents = GAMES.map(
  ({ id, accent }) => `.${id} { --accent: ${lightDark(...accent).cssText} }`,
).join('');

export const shellStyles = css`
  .themed {
    --own-accent: ${scoreBoardAccent};
  }
  @media not (forced-colors: active) {
    ${unsafeCSS(accents)}
  }
  .shell {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 1px 4px;
    border-bottom: 1px solid var(--line);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 44px;
    padding: 0 6px;
    border-radius: var(--radius);
    color: inherit;
    font-size: 1.15em;
    text-decoration: none;
    outline-offset: -3px;
  }
  .brand svg {
    width: 32px;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
  }
  nav .tile.tile {
    border-color: transparent;
    background: none;
    font-weight: 500;
    outline-offset: -3px;
  }
  nav [aria-current] {
    color: var(--accent);
    text-decoration: underline;
  }
  nav .fresh .tile.tile {
    background: var(--accent);
    color: var(--board);
    forced-color-adjust: none;
  }
  main {
    position: relative;
    width: min(100%, 64em);
    margin-inline: auto;
    padding: clamp(10px, 3vh, 40px) 12px 24px;
  }
  h1 {
    margin: 0 0 0.5em;
    font-family: ui-serif, Georgia, serif;
    font-size: clamp(1.5em, 1em + 2.4vw, 2.6em);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  /* It takes the focus only so that a screen reader starts there. */
  h1:focus {
    outline: 0;
  }
  a:not(.button, .brand) {
    color: var(--accent);
  }
  main > score-board {
    margin-inline: -8px;
  }
  .playing {
    height: 100dvh;
    grid-template-rows: auto minmax(0, 1fr);
  }
  .playing main {
    width: min(100%, 110em);
    padding: 0;
  }
  .playing main > [id] {
    height: 100%;
  }
  /* Paper on paper has no corners to show, and a rounded box that scrolls can leave them unpainted. */
  .playing ::part(frame) {
    border-radius: 0;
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
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    forced-color-adjust: none;
  }
  @media (max-width: 24em) {
    .brand b {
      display: none;
    }
  }
  /* With very large text, labels would leave no room for the page. */
  @media (max-width: 17em) {
    nav .tile span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  @media (min-width: 48em) {
    header {
      padding-inline: 12px;
    }
    nav .tile.tile {
      flex-direction: row;
      gap: 0.4em;
      padding-inline: 0.7em;
    }
    nav .tile span {
      font-size: 0.9em;
    }
  }
  @media (min-width: 48em) and (min-height: 32em) {
    .playing main {
      padding: 12px;
    }
  }
  /* A phone on its side has no height to spare. */
  @media (orientation: landscape) and (max-height: 30em) {
    .playing {
      grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    }
    .playing :is(header, nav) {
      flex-flow: column;
    }
    .playing header {
      padding: 2px;
      border-right: 1px solid var(--line);
      border-bottom: 0;
      overflow: auto;
    }
    .playing .brand b {
      display: none;
    }
    .playing nav .tile.tile {
      flex-direction: column;
      gap: 1px;
      width: 3.2em;
      min-height: 52px;
      padding: 0;
      text-align: center;
    }
    .playing nav .tile span {
      font-size: 0.7em;
    }
  }
`;
