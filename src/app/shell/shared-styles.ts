import { css, unsafeCSS } from 'lit';
import { GAMES } from '../../games/registry.js';
import { controlStyles } from '../../ui/control-styles.js';
import { dialogStyles } from '../../ui/dialog-styles.js';
import { lightDark } from '../../ui/light-dark.js';

const accents = GAMES.map(
  ({ id, accent }) => `.${id} { --accent: ${lightDark(...accent).cssText} }`,
).join('');

const ownStyles = css`
  :host {
    display: block;
  }
  @media not (forced-colors: active) {
    ${unsafeCSS(accents)}
  }
  .board {
    display: grid;
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 11%, var(--board));
    overflow: hidden;
  }
  .board > * {
    width: 100%;
    height: 100%;
    min-height: 0;
  }
  .art .ink {
    stroke: var(--ink);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
  }
  .fresh button[part] {
    background: var(--accent);
    color: var(--board);
    forced-color-adjust: none;
  }
  h2 {
    font-weight: 800;
  }
`;

/** For every element of the app. */
export const sharedStyles = [controlStyles, dialogStyles, ownStyles];
