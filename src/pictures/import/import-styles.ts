import { css } from 'lit';

export const importStyles = css`
  .body > progress {
    width: 100%;
  }
  .draft {
    position: sticky;
    top: 0;
    text-align: center;
  }
  .draft div {
    height: min(24em, 36vh);
    margin-bottom: 4px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--board);
  }
  .draft canvas {
    width: 100%;
    height: 100%;
    object-fit: contain;
    image-rendering: pixelated;
  }
  .draft progress {
    position: absolute;
    inset: auto 20% 2.4em;
    width: 60%;
  }

  .cropper {
    position: relative;
    justify-self: center;
    cursor: crosshair;
    touch-action: none;
  }
  .cropper canvas {
    display: block;
    max-width: 100%;
    max-height: 14em;
  }
  .cropper svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: #0009;
    stroke: #fff;
    stroke-width: 2;
  }
  .cropper path {
    vector-effect: non-scaling-stroke;
  }
  .sides {
    grid-template-columns: 1fr 1fr;
    direction: ltr;
  }
`;
