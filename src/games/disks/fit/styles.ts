import { css } from 'lit';

export const fitStyles = css`
  .rack {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 3px;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--soft);
    box-shadow: inset 0 2px 4px #0002;
    forced-color-adjust: none;
  }
  .rack > * {
    flex: 1 1 44px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 92px;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: calc(var(--radius) * 1.2);
    background: none;
  }
  .crowded > * {
    flex-basis: max(44px, 16.7%);
    padding: 1px;
  }
  .crowded svg {
    max-height: 48px;
  }
  .frame:not(.wide) .rack[data-tall]:not(.crowded) > * {
    flex: 0 1 23%;
  }
  .crowded[data-tall] svg {
    max-height: 62px;
  }
  .wide .rack > * {
    flex: 0 1 max(44px, 20%);
  }
  .spacious .rack > * {
    flex-basis: 25%;
  }
  .spacious .rack svg {
    max-height: none;
  }
  .rack button {
    cursor: grab;
  }
  .frame:focus-within .rack button {
    touch-action: none;
  }
  .rack [aria-checked='true'] {
    border-color: var(--accent);
    background: var(--board);
  }
  /* A finger's events must go to the button, as the picture changes under it. */
  .rack svg {
    display: block;
    width: 100%;
    overflow: visible;
    pointer-events: none;
  }
  .rack .disk {
    filter: drop-shadow(0 1px 0.6px #30100450);
  }
  .socket {
    fill: var(--soft);
  }

  /* On a phone on its side, the tray and the tools need all the height. */
  .wide:not(.spacious) .hint {
    display: none;
  }

  .floater {
    position: absolute;
    inset: 0;
    z-index: 2;
    overflow: hidden;
    direction: ltr;
    pointer-events: none;
  }
  .floater div {
    width: 0;
    opacity: 0.85;
    filter: drop-shadow(0 10px 6px #30100466);
  }
  .floater svg {
    display: block;
  }
`;
