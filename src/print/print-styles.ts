import { css } from 'lit';

export const printStyles = css`
  .sheet svg {
    display: block;
    width: auto;
    max-width: 100%;
    height: auto;
    max-height: clamp(6em, 100vh - 12em, 60vh);
    margin: auto;
    box-shadow: 0 1px 6px #0005;
    direction: ltr;
    forced-color-adjust: none;
  }
  .turner {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .preparing {
    width: 100%;
  }
  .preview {
    gap: 6px;
    text-align: center;
  }
  @media (min-width: 42em) {
    .preview {
      position: sticky;
      top: 0;
      align-self: start;
    }
  }
  @media (max-width: 36em) {
    .sheet svg {
      max-height: 24vh;
    }
  }
`;
