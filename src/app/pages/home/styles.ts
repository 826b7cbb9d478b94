import { css } from 'lit';

export const homeStyles = css`
  .games,
  .resumes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin-top: 12px;
  }
  .game {
    position: relative;
    display: grid;
    grid-template: 'board name go' 1fr 'board text go' 1fr / 4.6em minmax(0, 1fr) auto;
    gap: 0 10px;
    padding: 10px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
    box-shadow: 0 1px 4px #0002;
    overflow-wrap: anywhere;
  }
  .game .board {
    grid-area: board;
    align-self: center;
  }
  .game h2 {
    grid-area: name;
    align-self: end;
    font-size: 1.1em;
    line-height: 1.2;
  }
  .game p {
    grid-area: text;
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.25;
  }
  .game p > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .game .button {
    grid-area: go;
    align-self: center;
    min-width: 4.6em;
    padding: 0 0.7em;
    border-radius: 2em;
  }
  /* The whole card is a way to play. */
  .game .primary::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .game .button.primary:not([aria-disabled]):active {
    translate: none;
  }

  .way.button {
    display: flex;
    flex-wrap: wrap;
    justify-content: start;
    row-gap: 0;
    min-height: 3.2em;
    margin-top: 10px;
    padding-block: 7px;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
    box-shadow: 0 1px 4px #0002;
  }
  .way .icon {
    fill: var(--gold);
    stroke: #b97d05;
    stroke-width: 1.4;
  }
  .way b {
    flex: auto;
  }

  .homework.way.button {
    margin-block: 0 10px;
    overflow-wrap: anywhere;
  }
  .homework.way .icon {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }

  .underway h2 {
    margin: 1.2em 0 0.5em;
    font-size: 1.1em;
  }
  .resumes {
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
  }
  .resumes a {
    position: relative;
    justify-content: start;
    gap: 0.7em;
    padding: 6px;
    background: var(--board);
    overflow-wrap: anywhere;
  }
  .resumes .board {
    flex: none;
    width: 3.2em;
  }
  .resumes .note {
    display: block;
    font-weight: 500;
  }
  .extras {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin-top: 16px;
  }
  .extras .button,
  .extras button {
    flex: 1 1 8em;
    max-width: 16em;
    padding-inline: 0.5em;
    font-size: 0.95em;
    border-radius: 2em;
  }
  .extras p {
    display: flex;
    flex-basis: 100%;
    justify-content: center;
    gap: 0.4em;
    min-height: 1.35em;
  }
  .extras p + p {
    margin-top: -6px;
  }

  /* On a small phone, the journey is in view too. */
  @media (max-width: 41.99em) and (max-height: 44em) {
    .games {
      gap: 7px;
    }
    .games,
    .way.button {
      margin-top: 7px;
    }
    .game {
      grid-template: 'board name go' auto 'board text go' auto / 3.4em minmax(0, 1fr) auto;
      padding: 7px 8px;
    }
    .game h2 {
      font-size: 1em;
    }
    .game p {
      font-size: 0.8em;
    }
  }
  @media (max-width: 18em) {
    .game {
      grid-template: 'board name' 'text text' 'go go' / 2.5em minmax(0, 1fr);
      gap: 6px;
    }
    .game .button {
      width: auto;
    }
  }
  @media (min-width: 42em) {
    .games {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 16px;
      margin-top: 16px;
    }
    .game {
      grid-template: 'board' auto 'name' auto 'text' 1fr 'go' auto / minmax(0, 1fr);
      gap: 6px;
      padding: 14px;
    }
    .game .board {
      justify-self: center;
      width: min(100%, 27vh);
    }
    .game h2,
    .game p {
      text-align: center;
    }
    .game h2 {
      font-size: 1.3em;
    }
    .game p {
      min-height: 2.5em;
    }
    .game .button {
      width: auto;
    }
  }
  /* On a phone on its side, all three games are still in view. */
  @media (min-width: 42em) and (max-height: 30em) {
    .games {
      gap: 10px;
      margin-top: 10px;
    }
    .game {
      grid-template: 'board name' auto 'board text' 1fr 'go go' auto / 4em minmax(0, 1fr);
      gap: 2px 10px;
      padding: 10px;
    }
    .game h2,
    .game p {
      text-align: start;
    }
    .game h2 {
      font-size: 1em;
    }
    .game .button {
      margin-top: 4px;
    }
  }
`;
