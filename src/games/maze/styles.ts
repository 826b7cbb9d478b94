import { css, unsafeCSS } from 'lit';
import { gameStyles } from '../../element/frame/frame-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { ACCENT } from './accent.js';
import { HEADINGS } from './rules/grids/grid.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...ACCENT)};
    /* This is invalid unless the page has set a board, on which the darkest wall might not show. */
    --wall-on-page-board: color-mix(in srgb, var(--playtags-board) 0%, #467c74);
    --own-wall: ${lightDark('#17564d', 'var(--wall-on-page-board, #08211d)')};
  }
  /* The canvas takes the passages' color from the probe. They are lighter than the walls in both themes. */
  @media not (forced-colors: active) {
    .probe {
      background: var(--playtags-board, ${lightDark('#fffdf8', '#52726b')});
    }
  }
  .arrows {
    display: grid;
    grid-template: 'left upLeft up upRight right' 1fr 'left downLeft down downRight right' 1fr;
    margin-bottom: 4px;
  }
  .arrows + .row {
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
    margin-bottom: 4px;
  }
  .pad .row .tile:not([aria-pressed='true']) {
    background: var(--soft);
  }
  .arrows > div {
    display: grid;
    margin: 2px;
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
