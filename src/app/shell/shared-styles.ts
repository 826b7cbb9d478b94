import { css } from 'lit';
import { accentStyles } from '../../games/accent-styles.js';
import { controlStyles } from '../../ui/control-styles.js';
import { dialogStyles } from '../../ui/dialog-styles.js';

const ownStyles = css`
  :host {
    display: block;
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
export const sharedStyles = [controlStyles, dialogStyles, accentStyles, ownStyles];
