import { css, unsafeCSS } from 'lit';
import { gameStyles } from '../../element/frame/frame-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { ACCENT } from './accent.js';
import { HEADINGS } from './rules/grids/grid.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...ACCENT)};
    --own-wall: ${lightDark('#17564d', '#467c74')};
  }
  .arrows {
    display: grid;
    grid-template:
      'upLeft up upRight' 1fr 'left run right' 1fr 'downLeft down downRight' 1fr
      / 1fr 1fr 1fr;
    gap: 4px;
  }
  .arrows > button {
    grid-area: run;
  }
  .arrows > div {
    display: grid;
  }
  .pad .arrows > div button {
    /* A thumb that rests on an arrow wobbles, and must not scroll the page. */
    touch-action: none;
    background: color-mix(in srgb, var(--accent) 14%, var(--board));
  }
  .arrows .icon {
    max-width: 28px;
    max-height: 28px;
    rotate: var(--turn);
  }
`;

const arrowStyles = HEADINGS.map((name, heading) =>
  unsafeCSS(`.${name} { grid-area: ${name}; --turn: ${45 * heading}deg; }`),
);

export const mazeStyles = [gameStyles, ownStyles, arrowStyles];
