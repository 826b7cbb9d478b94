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
    gap: 6px 20px;
    --tile-height: min(23vh, 48vw);
  }
  .import > * {
    flex: 1 1 17em;
    min-width: 0;
  }
  .import > .form {
    gap: 8px;
  }
  .import .form :is(input, select, summary, textarea, button) {
    scroll-margin-top: calc(var(--tile-height) + 3em);
  }
  .images {
    position: sticky;
    top: -4px;
    z-index: 1;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    padding-bottom: 4px;
    background: var(--paper);
    text-align: center;
  }
  @media (min-width: 44em) {
    .import {
      --tile-height: min(16em, 45vh);
    }
    .import > .images {
      flex-grow: 5;
    }
  }
  .images .note {
    min-height: 1.4em;
    font-size: 0.8em;
  }
  .image {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: var(--tile-height);
    margin-bottom: 4px;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    --image-height: calc(var(--tile-height) - 14px);
  }
  /* Light in either theme, as black lines on nothing would not show on a dark board. */
  .checkered.checkered {
    background: repeating-conic-gradient(#eee 0 25%, #fff 0 50%) 0 0 / 12px 12px;
  }
  .crop-label {
    position: absolute;
    inset-block-end: 4px;
    inset-inline-start: 4px;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.3em 0.7em 0.3em 0.5em;
    border-radius: calc(var(--radius) * 0.8);
    background: var(--paper);
    font-size: 0.8em;
    box-shadow: 0 1px 4px #0005;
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
  .working button {
    background: var(--paper);
  }

  .framed {
    position: relative;
  }
  .framed canvas {
    display: block;
    max-width: 100%;
    max-height: var(--image-height);
  }
  .framed svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .framed path {
    vector-effect: non-scaling-stroke;
  }
  .shade {
    fill: #0009;
  }

  .cropper {
    display: grid;
    grid-template-columns: 100%;
    place-items: center;
    min-height: var(--image-height);
    /* The corners can be taken from just outside the image. */
    margin: 0 -16px;
    padding: 12px 16px;
    cursor: crosshair;
    touch-action: none;
    --image-height: max(8em, 100dvh - 15.5em);
  }
  /* Leaves room for the sliders. */
  .cropper[data-small] {
    --image-height: max(8em, 100dvh - 28.5em);
  }
  .edge,
  .picked {
    stroke: var(--accent);
    stroke-width: 2;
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

  .sprites {
    position: relative;
    --image-height: 40vh;
  }
  .sprites .checkered {
    display: grid;
    grid-template-columns: 100%;
    place-items: center;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  .sprites :focus-visible ~ .checkered {
    outline: 3px solid var(--accent);
  }
  .picked {
    stroke-width: 3;
  }
  .coloring {
    justify-content: space-between;
    font-size: 0.92em;
  }
  .coloring button {
    padding: 0 0.7em;
  }

  .details .choices label {
    flex-direction: column-reverse;
    gap: 0;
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
