import { css } from 'lit';
import { gameStyles } from '../../element/frame/frame-styles.js';
import { swatchStyles } from '../../pictures/components/grid/swatch-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { ACCENT } from './accent.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...ACCENT)};
  }
  .stage > canvas {
    cursor: cell;
  }
`;

export const colorStyles = [gameStyles, swatchStyles, ownStyles];
