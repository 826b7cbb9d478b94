import { css } from 'lit';

export const printPageStyles = css`
  .pack {
    display: grid;
    gap: 12px;
  }
  .pack .footer {
    position: static;
    box-shadow: none;
  }
  .part {
    padding: 0 12px;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--board);
  }
  .part[open] {
    padding-bottom: 12px;
  }
  .part summary {
    overflow-wrap: anywhere;
  }
  .pack .row > * {
    flex: auto;
  }
  @media (min-width: 42em) {
    .pack .preview {
      position: sticky;
      top: 12px;
      align-self: start;
    }
  }
`;
