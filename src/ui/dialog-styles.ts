import { css } from 'lit';

/** A dialog is a card in the middle of a large screen, and a sheet at the foot of a phone. */
export const dialogStyles = css`
  dialog {
    width: min(28em, 100% - 16px);
    max-width: calc(100% - 2 * max(env(safe-area-inset-left), env(safe-area-inset-right)));
    max-height: calc(100% - 2 * max(8px, env(safe-area-inset-top), env(safe-area-inset-bottom)));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 2);
    background: var(--paper);
    color: inherit;
    box-shadow: 0 12px 48px #0005;
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 0.2s ease-out;
  }
  dialog::backdrop {
    background: #0007;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px 8px 4px;
    padding-inline-start: 18px;
  }
  .heading.nested {
    flex-direction: row-reverse;
    justify-content: flex-end;
    padding-inline-start: 4px;
  }
  .heading h2 {
    outline: 0;
    font-size: 1.25em;
    font-weight: 800;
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
    gap: 0.7em;
    text-align: start;
  }

  @media (max-width: 36em) {
    dialog[part] {
      width: 100%;
      max-height: calc(100% - max(24px, env(safe-area-inset-top)));
      margin-bottom: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: 1px 0 0;
      border-end-start-radius: 0;
      border-end-end-radius: 0;
    }
    dialog .actions > * {
      flex: auto;
    }
  }
  @media not (prefers-reduced-motion) {
    @keyframes rise {
      from {
        translate: 0 24px;
        opacity: 0;
      }
    }
  }
`;
