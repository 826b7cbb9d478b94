import { css } from 'lit';

export const embedStyles = css`
  .pickers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.5em, 1fr));
    gap: 8px;
  }
  .embed .field textarea {
    font:
      0.85em ui-monospace,
      monospace;
  }
  .embed :is(#preview, [for='preview']) {
    border: 1px dashed var(--muted);
    border-radius: var(--radius);
  }
  @media (max-width: 24em) {
    #preview {
      margin-inline: -12px;
    }
  }
`;
