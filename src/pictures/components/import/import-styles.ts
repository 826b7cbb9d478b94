import { css } from 'lit';

export const importStyles = css`
  .body > progress {
    width: 100%;
  }
  /* Both images stay in view while the fields scroll. */
  .import {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    --image-height: min(22vh, 42vw);
  }
  .import > * {
    flex: 1 1 17em;
    min-width: 0;
  }
  .import .form :is(input, summary, textarea, button) {
    scroll-margin-top: calc(var(--image-height) + 4em);
  }
  .images {
    position: sticky;
    top: -4px;
    z-index: 1;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    padding-bottom: 4px;
    background: var(--paper);
    text-align: center;
  }
  @media (min-width: 44em) {
    .import {
      --image-height: min(14em, 38vh);
    }
    .import > .images {
      flex-grow: 5;
    }
  }
  .image {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    height: calc(var(--image-height) + 24px);
    margin-bottom: 4px;
    padding: 12px;
    border-radius: var(--radius);
    background: repeating-conic-gradient(var(--soft) 0 25%, transparent 0 50%) 0 0 / 12px 12px
      var(--board);
  }
  .draft {
    position: relative;
  }
  .draft canvas {
    width: 100%;
    height: 100%;
    object-fit: contain;
    image-rendering: pixelated;
  }
  .working {
    position: absolute;
    inset: 0 10% 2em;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    gap: 8px;
  }
  .working progress {
    width: 100%;
  }

  .cropper {
    position: relative;
    cursor: crosshair;
    touch-action: none;
  }
  .cropper canvas {
    display: block;
    max-width: 100%;
    max-height: var(--image-height);
  }
  .cropper svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: #0009;
    stroke-linecap: round;
  }
  .cropper path {
    vector-effect: non-scaling-stroke;
  }
  .rims {
    stroke: var(--board);
    stroke-width: 22;
  }
  .handles {
    stroke: var(--accent);
    stroke-width: 16;
  }
  .sides {
    grid-template-columns: 1fr 1fr;
    direction: ltr;
  }

  .details .choices label {
    flex-direction: column-reverse;
    font-size: 1em;
    text-align: center;
  }
  .details .note {
    font-size: 0.75em;
    font-weight: 500;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    font-size: 0.85em;
  }
  .chip {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .chip svg {
    flex: none;
    width: 1.5em;
    stroke: #8886;
    stroke-width: 0.08;
  }
`;
