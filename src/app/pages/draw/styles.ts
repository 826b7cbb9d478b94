import { css } from 'lit';
import { gameStyles } from '../../../element/frame/frame-styles.js';
import { ACCENT } from '../../../games/color/accent.js';
import { swatchStyles } from '../../../pictures/components/grid/swatch-styles.js';
import { lightDark } from '../../../ui/light-dark.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...ACCENT)};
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
  .wide-row > * {
    flex: auto;
  }
  .onward {
    order: 2;
  }
  .onward > * {
    padding-inline: 0.5em;
  }
`;

export const editorStyles = [gameStyles, swatchStyles, ownStyles];
