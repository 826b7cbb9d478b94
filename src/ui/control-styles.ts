import { css } from 'lit';

/** Buttons, notices and dialogs, for the elements and the app alike. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
  }
  p,
  h2,
  h3,
  dl,
  dd {
    margin: 0;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .icon {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: 44px;
    min-height: 44px;
    margin: 0;
    padding: 0 0.9em;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--board);
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .tile.tile {
    flex-direction: column;
    gap: 1px;
    padding: 2px 4px;
  }
  .tile span {
    font-size: 0.7em;
    line-height: 1.1;
  }
  .bare.bare {
    padding: 0;
  }
  .primary.primary,
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--board);
    /* The theme has system colors of its own for forced colors. */
    forced-color-adjust: none;
  }
  button[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
  :is(button, .button):not([aria-disabled]):active {
    translate: 0 1px;
  }
  @media (hover: hover) {
    :is(button, .button):not([aria-disabled]):hover {
      border-color: var(--accent);
    }
  }
  .row,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .actions {
    justify-content: end;
    gap: 8px;
  }
  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 0.75em;
    border: 1px solid var(--alert);
    border-inline-start-width: 5px;
    border-radius: calc(var(--radius) * 0.8);
    background: var(--board);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .notice p {
    margin: 0.3em 0;
  }
  :is(.notice, .heading) .bare {
    border-color: transparent;
    background: none;
  }
  dialog {
    width: min(28em, 100% - 16px);
    max-width: calc(100% - 2 * max(env(safe-area-inset-left), env(safe-area-inset-right)));
    max-height: calc(100% - 2 * max(8px, env(safe-area-inset-top), env(safe-area-inset-bottom)));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.3);
    background: var(--paper);
    color: inherit;
    box-shadow: 0 12px 48px #0005;
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 0.15s ease-out;
  }
  dialog::backdrop {
    background: #0007;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px;
    padding-inline-start: 16px;
  }
  .heading h2 {
    outline: 0;
    font-size: 1.2em;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 4px 16px 16px;
    overflow: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .menu {
    display: grid;
    gap: 6px;
  }
  .menu > * {
    justify-content: start;
    gap: 0.8em;
    text-align: start;
  }
  @media not (prefers-reduced-motion) {
    @keyframes rise {
      from {
        translate: 0 8px;
      }
    }
  }
`;
