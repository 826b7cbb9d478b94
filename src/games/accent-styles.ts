import { css, unsafeCSS } from 'lit';
import { lightDark } from '../ui/light-dark.js';
import { GAMES } from './registry.js';

const accents = GAMES.map(
  ({ id, accent }) => `.${id} { --accent: ${lightDark(...accent).cssText} }`,
).join('');

/** Gives an element that has a game's id for a class that game's color. */
export const accentStyles = css`
  @media not (forced-colors: active) {
    ${unsafeCSS(accents)}
  }
  .art .ink {
    stroke: var(--ink);
  }
`;
