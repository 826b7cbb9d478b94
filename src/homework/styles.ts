import { css } from 'lit';
import { accentStyles } from '../games/accent-styles.js';
import { GAMES } from '../games/registry.js';
import { controlStyles } from '../ui/control-styles.js';
import { fieldStyles } from '../ui/field-styles.js';
import { lightDark } from '../ui/light-dark.js';
import { guestStyles, themeStyles } from '../ui/theme-styles.js';

const ownStyles = css`
  .themed {
    --own-accent: ${lightDark(...GAMES[0]!.accent)};
    background: var(--paper);
  }
  .page {
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
    padding: 4px max(12px, 50% - 17em) 0;
    overflow-y: auto;
    scroll-padding-bottom: 9em;
  }
  .page > * {
    flex: none;
  }
  header {
    display: flex;
    align-items: center;
    min-height: 48px;
  }
  h2 {
    padding-inline: 4px;
    outline: 0;
    font-size: 1.35em;
    font-weight: 800;
    line-height: 1.15;
  }
  h2:focus-visible {
    outline: 0;
  }
  h2,
  bdi {
    overflow-wrap: anywhere;
  }
  h3 {
    margin: 8px 4px 0;
    font-size: 1em;
  }
  section,
  .card.card {
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.6);
    background: var(--board);
  }
  section {
    display: grid;
    gap: 8px;
    padding: 12px 16px 16px;
  }
  .lead,
  .standing {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .lead {
    font-size: 1.2em;
    font-weight: 800;
  }
  .lead button {
    margin: -8px;
    font-size: 0.8em;
  }
  .standing b {
    color: var(--accent);
  }
  .meter {
    display: flex;
    height: 10px;
    border-radius: 5px;
    background: var(--line);
    overflow: hidden;
    forced-color-adjust: none;
  }
  .meter i {
    flex: 1;
  }
  .meter .done {
    background: var(--accent);
  }

  ol,
  ul {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .card.card {
    gap: 12px;
    width: 100%;
    padding: 8px 14px;
    text-align: start;
    cursor: pointer;
  }
  .card:disabled {
    pointer-events: none;
  }
  .art {
    flex: none;
    width: 52px;
    margin-inline-start: -6px;
    padding: 4px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 11%, var(--board));
  }
  .words {
    display: grid;
    flex: 1;
    justify-items: start;
  }
  .words .note {
    font-weight: 400;
  }
  .stars,
  .stars span {
    display: flex;
    color: var(--line);
  }
  .earned .icon {
    fill: var(--gold);
    stroke: #b97d05;
    stroke-width: 1.4;
  }

  .ways {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding-block: 4px 12px;
    background: var(--paper);
    box-shadow: 0 -6px 8px var(--paper);
  }
  .ways > * {
    flex: 1 1 8em;
  }
  .ways .primary {
    flex-basis: 100%;
  }
  .primary {
    min-height: max(44px, 3.1em);
    font-size: 1.05em;
  }
  [slot='start'],
  [slot='next'] {
    display: grid;
  }
  slot[name='device'] {
    display: block;
    padding: 0 4px 12px;
  }
`;

export const homeworkStyles = [
  guestStyles,
  themeStyles,
  controlStyles,
  fieldStyles,
  accentStyles,
  ownStyles,
];
