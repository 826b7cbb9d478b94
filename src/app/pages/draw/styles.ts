import { css } from 'lit';
import { gameStyles } from '../../../element/frame/frame-styles.js';
import { PICTURE_GAME } from '../../../games/registry.js';
import { SHEET_IN_THE_DARK } from '../../../pictures/components/grid/grid-lines.js';
import { swatchStyles } from '../../../pictures/components/grid/swatch-styles.js';
import { lightDark } from '../../../ui/light-dark.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...PICTURE_GAME.accent)};
  }
  .frame .stage > canvas {
    cursor: crosshair;
    touch-action: none;
  }
  .colors {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    min-height: 4em;
  }
  .colors > .tile {
    min-height: 3.2em;
  }
  .wide .colors {
    grid-template-rows: minmax(0, 1fr);
    align-items: stretch;
  }
  .wide .colors > .tile {
    align-self: start;
  }
  .frame.wide .tools button {
    flex-basis: 27%;
  }
  @media (pointer: coarse) {
    .for-keys {
      display: none;
    }
  }
  .sample canvas {
    display: block;
    height: 5em;
    max-width: 100%;
    margin: auto;
    border-radius: 6px;
    background: ${lightDark('#fffdf8', SHEET_IN_THE_DARK)};
    object-fit: contain;
    image-rendering: pixelated;
  }
  dialog .palette {
    flex-wrap: wrap;
    overflow: visible;
  }
  dialog .palette .swatch:is(:first-child, :last-child) {
    background: none;
  }
  .box.box {
    flex: 1 1 40%;
    flex-direction: column;
    gap: 4px;
    padding-block: 8px 4px;
  }
  .box svg {
    width: 100%;
    height: 1em;
    border-radius: 4px;
  }
  .wide-row > * {
    flex: auto;
  }
  .onward {
    order: 2;
    margin-bottom: 6px;
  }
  .onward > * {
    padding-inline: 0.5em;
  }
`;

export const editorStyles = [gameStyles, swatchStyles, ownStyles];
