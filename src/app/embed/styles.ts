import { css } from 'lit';
import { FRAME } from './snippets.js';

export const embedStyles = css`
  .pickers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.5em, 1fr));
    gap: 8px;
  }
  .embed .field textarea {
    field-sizing: content;
    max-height: 12lh;
    font:
      0.85em ui-monospace,
      monospace;
  }
  .embed .preview {
    width: 100%;
    max-width: ${FRAME.width}px;
    height: ${FRAME.height}px;
    border: 0;
    outline: 1px dashed var(--muted);
  }
  .embed .preview:not(.as-frame) {
    height: 36em;
  }
  .embed .notice {
    padding: 10px 14px;
  }
  @media (min-width: 56em) {
    .embed .split {
      grid-template-columns: ${FRAME.width}px minmax(0, 1fr);
    }
  }
`;
