import { css } from 'lit';

export const fieldStyles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend,
  .field span {
    display: block;
    margin-bottom: 4px;
    padding: 0;
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 600;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .choices label,
  .check {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 44px;
    cursor: pointer;
  }
  .choices label {
    position: relative;
    flex: auto;
    justify-content: center;
    padding: 0 0.35em;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--soft);
    font-size: 0.92em;
    font-weight: 700;
  }
  .in-sixes label {
    flex-basis: 15%;
  }
  .pictured label {
    flex: 1 1 5.2em;
    flex-direction: column;
    gap: 2px;
    padding: 0.5em 0.2em;
    font-size: 0.85em;
  }
  .pictured svg {
    width: 3em;
    height: 3em;
    stroke-width: 1.3;
  }
  /* The radio button is the label's own border and tint. */
  .choices input {
    position: absolute;
    inset: -2px;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }
  .choices :checked {
    border: 2px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
  @media (forced-colors: active) {
    .choices :checked {
      border-width: 5px;
      background: none;
    }
  }
  summary {
    min-height: 44px;
    padding-block: 0.65em;
    font-weight: 700;
    cursor: pointer;
  }
  input,
  progress,
  select,
  textarea {
    margin: 0;
    accent-color: var(--accent);
    color: inherit;
    font: inherit;
  }
  .check input {
    flex: none;
    width: 1.1em;
    height: 1.1em;
  }
  .field > :last-child {
    display: block;
    width: 100%;
    min-height: 44px;
  }
  .field > :last-child:not([type='range']) {
    padding: 0.5em 0.6em;
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--board);
  }
  textarea {
    resize: vertical;
  }
  ::placeholder {
    color: var(--muted);
  }
  .problem {
    color: var(--alert);
    overflow-wrap: anywhere;
  }
  .problem:empty {
    position: absolute;
  }
  .form,
  .split {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  .split {
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 16px;
  }
  @media (min-width: 36.01em) {
    dialog[data-roomy] {
      width: min(52em, 100% - 16px);
    }
  }
  /* Keeps a focused field clear of a form's main button, which stays in view. */
  dialog .body {
    scroll-padding-bottom: 7em;
  }
  .footer {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 6px;
    background: var(--paper);
    /* Fades the fields that pass beneath it, which shows that there are more. */
    box-shadow:
      0 -6px 8px var(--paper),
      0 16px var(--paper);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7em, 1fr));
    gap: 8px 12px;
  }
`;
