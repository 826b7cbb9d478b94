import { css, unsafeCSS } from 'lit';
import { CHAPTERS } from '../../../player/journey.js';
import { lightDark } from '../../../ui/light-dark.js';
import { chapterStyles } from './chapter-styles.js';
import { levelStyles } from './level-styles.js';
import { lookOf } from './looks.js';

const colors = CHAPTERS.map(({ number }) => {
  const { color, land } = lookOf(number);
  return `.chapter-${number} { --color: ${color}; --land: ${lightDark(...land).cssText} }`;
}).join('');

const mix = (percent: number, base: string) =>
  `color-mix(in oklab, var(--color) ${percent}%, ${base})`;

const pageStyles = css`
  ${unsafeCSS(colors)}
  :host {
    display: flex;
    flex-direction: column;
    --row: 4.5em;
  }
  .chapter,
  .standing {
    --shade: ${lightDark(mix(24, 'var(--land)'), mix(42, 'var(--land)'))};
    --paving: ${lightDark('#fffdf8', 'color-mix(in oklab, var(--land) 78%, #fff)')};
    --plate: ${lightDark('#fffdf8', 'var(--land)')};
    --edge: ${lightDark(mix(45, 'var(--land)'), mix(85, '#fff'))};
    --strong: ${lightDark(mix(82, '#000'), mix(30, '#fff'))};
    --accent: var(--strong);
  }

  .standing {
    position: sticky;
    bottom: calc(12px + env(safe-area-inset-bottom));
    z-index: 1;
    order: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 12px;
    width: min(100%, 24em);
    margin: -8em auto 1em;
    padding: 6px;
    border: 1px solid transparent;
    border-radius: 1.9em;
    background: var(--board);
    box-shadow: 0 4px 20px #0005;
  }
  .standing .tally {
    padding-inline-start: 10px;
  }
  .standing :is(.button, p) {
    display: grid;
    flex: 1 1 8em;
    align-items: center;
    min-height: 3em;
    padding-inline: 0.5em;
    border-radius: 1.5em;
    font-weight: 800;
    text-align: center;
    text-wrap: balance;
  }
  .standing .button {
    background: var(--color);
    color: #fff;
  }
  nav {
    display: flex;
    flex-basis: 100%;
    gap: 6px;
    min-width: 0;
  }
  nav button {
    flex: 1 1 auto;
    gap: 0.4em;
    padding: 0 0.6em;
    border-radius: 1.5em;
    font-size: 0.9em;
  }
  nav span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  nav .token {
    flex: none;
    width: 1.3em;
    height: 1.3em;
  }
  .tally {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 800;
  }
  .icon {
    fill: var(--gold);
    stroke: #a86f00;
    stroke-width: 1.2;
  }

  .map {
    border-radius: calc(var(--radius) * 1.8);
    overflow: clip;
    isolation: isolate;
  }
  .goal {
    display: grid;
    padding-bottom: 3.5em;
  }
  .chapter:last-child .goal {
    padding-bottom: 10em;
  }
  .goal .icon {
    z-index: 2;
    width: 8em;
    height: 8em;
    margin-top: -2em;
    fill: var(--plate);
    stroke: var(--edge);
  }
  .goal[data-reached] .icon {
    fill: var(--gold);
    stroke: #a86f00;
    filter: drop-shadow(0 0 1em var(--gold));
  }

  @media (max-width: 36em) {
    .map {
      margin-inline: -12px;
      border-radius: 0;
    }
    .standing {
      bottom: 0;
      width: auto;
      margin: -1em -12px -24px;
      padding: 8px 10px calc(8px + env(safe-area-inset-bottom));
      border-radius: 1.2em 1.2em 0 0;
    }
    .chapter:last-child .goal {
      padding-bottom: 3em;
    }
  }
  @media (min-width: 48em) {
    :host {
      --row: 4.9em;
    }
    .level {
      font-size: 1.15em;
    }
  }
  /* On a low screen they would hide too much of the map. */
  @media (max-height: 30em) {
    nav {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .land {
      display: none;
    }
    .chapter,
    .standing,
    a.level .token {
      --plate: Canvas;
      --paving: Canvas;
      --shade: CanvasText;
      --edge: CanvasText;
      --strong: LinkText;
    }
  }
`;

export const journeyStyles = [chapterStyles, levelStyles, pageStyles];
