import { css } from 'lit';

/** Buttons and notices, for the elements and the app alike. */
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
  [data-mirrored] {
    scale: var(--reading-direction, 1) 1;
  }
  .icon {
    flex: none;
    width: 1.35em;
    height: 1.35em;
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
    padding: 0 1em;
    /* It shows under forced colors. */
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.3);
    background: var(--soft);
    color: inherit;
    font: inherit;
    font-weight: 700;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .tile.tile {
    flex-direction: column;
    gap: 2px;
    padding: 4px 2px;
    background: none;
  }
  .tile span {
    font-size: 0.75em;
    line-height: 1.1;
  }
  .bare.bare {
    padding: 0;
    background: none;
  }
  .primary.primary {
    background: var(--accent);
    color: var(--on-accent, var(--board));
    /* The theme has system colors of its own for forced colors. */
    forced-color-adjust: none;
  }
  button[aria-pressed='true'][part] {
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
    background: color-mix(in srgb, var(--accent) 17%, transparent);
  }
  button[aria-pressed='true'] .icon {
    color: var(--accent);
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border-width: 4px;
    }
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
      box-shadow: inset 0 0 0 9em var(--soft);
    }
  }

  .row,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .actions {
    justify-content: end;
    gap: 8px;
  }
  .note {
    color: var(--muted);
    font-size: 0.85em;
  }
  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 0.75em;
    border: 1px solid var(--alert);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--alert) 8%, var(--board));
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .notice p {
    margin: 0.3em 0;
  }
`;
