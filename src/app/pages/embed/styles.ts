import { css } from 'lit';
import { FRAME } from './snippets.js';

export const resultStyles = css`
  .field textarea {
    field-sizing: content;
    max-height: 12lh;
    font:
      0.85em ui-monospace,
      monospace;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .stack > * {
    grid-area: 1 / 1;
  }
  [inert] {
    visibility: hidden;
  }
  .notice {
    padding: 10px 14px;
  }
`;

export const embedStyles = css`
  .pickers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.5em, 1fr));
    gap: 8px;
  }
  @media (min-width: 56em) {
    .split {
      grid-template-columns: ${FRAME.width}px minmax(0, 1fr);
    }
  }
`;
