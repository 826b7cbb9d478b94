import { css } from 'lit';
import { gameStyles } from '../../element/frame-styles.js';
import { lightDark } from '../../ui/light-dark.js';
import { meta } from './meta.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...meta.accent)};
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    gap: 8px;
  }
  /* Where the two do not fit side by side, the pad stays next to the board. */
  .frame:not(.wide) .controls {
    flex-wrap: wrap-reverse;
  }
  .wide .controls {
    row-gap: 6px;
  }
  .tools {
    flex: 1 1 10em;
    display: grid;
    /* Four across, or fewer where large text would not fit. */
    grid-template-columns: repeat(auto-fill, minmax(max(2.25em, 21%), 1fr));
    gap: 4px;
  }
  /* A phone on its side has room for the pad below two rows of tools, or else only beside three. */
  @media (max-height: 21.5em) {
    .frame {
      --side: 19.5em;
    }
  }
  @media (21.5em < height <= 25em) {
    .frame {
      --side: 18em;
    }
    .wide .tools {
      flex-basis: 100%;
      grid-template-columns: repeat(6, 1fr);
    }
    .wide .tools > :nth-child(9) {
      grid-area: 1 / 5;
    }
    .wide .tools > :nth-child(10) {
      grid-area: 1 / 6;
    }
  }
  @media (min-width: 64em) and (min-height: 40em) {
    .wide .controls {
      gap: 1.5em;
    }
    .wide .tools {
      flex-basis: 100%;
    }
    .wide .pad {
      width: 11em;
    }
  }
  /* On the smallest phones these give way, so that the pad can stay beside them. */
  .tools button {
    min-width: 0;
  }
  .tools .tile.tile {
    padding-inline: 1px;
  }
  .pad {
    display: grid;
    grid-template:
      'upLeft up upRight' 1fr 'left run right' 1fr 'downLeft down downRight' 1fr
      / 1fr 1fr 1fr;
    gap: 4px;
    direction: ltr;
  }
  .pad > button {
    grid-area: run;
  }
  .pad > div {
    display: grid;
  }
  .pad > div button {
    background: color-mix(in srgb, var(--accent) 14%, var(--board));
  }
  .pad .icon {
    max-width: 28px;
    max-height: 28px;
    rotate: var(--turn);
  }
  .up {
    grid-area: up;
  }
  .upRight {
    grid-area: upRight;
    --turn: 45deg;
  }
  .right {
    grid-area: right;
    --turn: 90deg;
  }
  .downRight {
    grid-area: downRight;
    --turn: 135deg;
  }
  .down {
    grid-area: down;
    --turn: 180deg;
  }
  .downLeft {
    grid-area: downLeft;
    --turn: 225deg;
  }
  .left {
    grid-area: left;
    --turn: 270deg;
  }
  .upLeft {
    grid-area: upLeft;
    --turn: 315deg;
  }
`;

export const mazeStyles = [gameStyles, ownStyles];
