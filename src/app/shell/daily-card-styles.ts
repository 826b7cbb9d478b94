import { css } from 'lit';
import { lightDark } from '../../ui/light-dark.js';

const TODAY = { back: lightDark('#29241f', '#3a332c'), text: css`#f7f1e5` };

/** The card with a day's three puzzles. */
export const dailyCardStyles = css`
  .today {
    display: grid;
    grid-template: 'day text' auto 'puzzles puzzles' auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 0.5em;
    padding: 6px 14px 4px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.8);
    background: ${TODAY.back};
    color: ${TODAY.text};
  }
  .today h2 {
    font-size: clamp(1em, 4.6vw, 1.2em);
    line-height: 1.15;
    outline: 0;
  }
  .streak {
    grid-area: text;
    display: flex;
    align-items: center;
    min-height: 44px;
    margin-inline-end: -6px;
    color: var(--gold);
    font-size: 0.9em;
    font-weight: 800;
    text-decoration: none;
    outline-color: var(--gold);
  }
  .standing {
    display: inline-block;
    color: var(--gold);
  }
  .mystery {
    display: grid;
    place-content: center;
    color: var(--accent);
    font-size: 4em;
    line-height: 1;
  }
  .today div {
    grid-area: puzzles;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 10px;
  }
  .today div a {
    display: grid;
    align-content: start;
    gap: 5px;
    padding-bottom: 4px;
    border-radius: var(--radius);
    color: inherit;
    font-size: 0.78em;
    font-weight: 800;
    text-align: center;
    text-decoration: none;
    outline-color: var(--gold);
    overflow-wrap: anywhere;
  }
  .today .mystery {
    background: repeating-conic-gradient(
        color-mix(in srgb, var(--accent) 14%, transparent) 0 25%,
        transparent 0 50%
      )
      0 0 / 25% 25%;
  }
  .today .board {
    justify-self: center;
    width: min(100%, max(15vh, 4em));
    background: var(--board);
  }

  @media (max-width: 18em) {
    .today {
      grid-template: 'day' 'text' 'puzzles' / minmax(0, 1fr);
    }
  }
  @media (min-width: 42em) {
    .today {
      grid-template: 'day puzzles' 1fr 'text puzzles' 1fr / minmax(0, 1fr) minmax(0, 24em);
      padding: 1.2em 1.6em 0.6em;
    }
    .today h2 {
      align-self: end;
      font-size: clamp(1.2em, 3vw, 1.9em);
    }
    .streak {
      align-self: start;
    }
  }
  @media (min-width: 42em) and (max-height: 30em) {
    .today {
      padding-block: 0.6em 0.2em;
    }
    .today h2 {
      font-size: 1.2em;
    }
  }
`;
