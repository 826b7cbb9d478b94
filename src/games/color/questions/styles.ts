import { css } from 'lit';
import { lightDark } from '../../../ui/light-dark.js';

export const questionStyles = css`
  .frame.wide[data-bar][data-entry] {
    grid-template-columns: minmax(0, 1fr) min(60%, 21em);
  }
  .wide[data-entry]:not(.spacious) .bar .facts {
    order: 0;
    flex-basis: auto;
  }
  /* A bare tag still fits the window, with its picture above the keys. */
  [data-entry]:not(.wide) .stage::before {
    max-height: clamp(10em, 100vh - 26em, 26em);
  }
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    width: 100%;
    max-width: 30em;
    margin-inline: auto;
  }
  .frame > .question {
    grid-area: panel;
    padding: 8px;
  }
  /* Hidden during a pause, so that nobody can think with the clock stopped. */
  .question[inert] .asked {
    visibility: hidden;
  }

  .slate {
    display: grid;
    grid-template: 'verdict skip' auto 'asked asked' auto / minmax(0, 1fr) auto;
    align-items: center;
    padding: 0 0 12px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.3);
    background: var(--board);
  }
  .slate > button {
    grid-area: skip;
    background: none;
    color: var(--accent);
    font-size: 0.9em;
  }
  .verdict {
    grid-area: verdict;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline-start: 12px;
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .verdict.right {
    color: ${lightDark('#1b6e35', '#7fd99a')};
  }

  .sum,
  .words {
    grid-area: asked;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding-inline: 12px;
  }
  .sum {
    direction: ltr;
  }
  .asked,
  .question input {
    font: inherit;
    font-size: 1.35em;
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  .sum :is(.asked, input) {
    font-size: 1.9em;
  }
  .words .asked {
    flex-basis: 100%;
    display: grid;
    align-items: center;
    overflow-wrap: anywhere;
  }
  .words .asked::after {
    content: attr(data-longest);
    visibility: hidden;
  }
  .words .asked::after,
  .asked span {
    grid-area: 1 / 1;
  }
  .question input {
    width: 2.9em;
    min-height: 44px;
    margin: 0;
    padding: 0.1em 0.2em;
    border: 2px solid var(--muted);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
  }
  .words input {
    flex: 1 1 5em;
  }
  .question ::placeholder {
    color: var(--muted);
    font-size: 0.7em;
    font-weight: 400;
  }
  .question input:focus {
    border-color: currentColor;
    outline-offset: -2px;
  }
  .wrong :is(.verdict, input) {
    color: var(--alert);
    outline-color: var(--alert);
  }
  .wrong ::selection {
    background: color-mix(in srgb, var(--alert) 14%, transparent);
  }
  @media not (prefers-reduced-motion) {
    .wrong input {
      animation: shake 0.1s 3;
    }
  }
  @keyframes shake {
    25% {
      translate: -4px;
    }
    75% {
      translate: 4px;
    }
  }

  .digits {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px;
    direction: ltr;
  }
  .digits button[part] {
    min-width: 0;
    min-height: max(48px, 2em);
    padding: 0;
    font-size: 1.35em;
  }
  .digits .icon {
    max-width: 100%;
  }
  .digits button.bare[part] {
    background: var(--soft);
  }
  /* Only the tick shows. The label is for screen readers. */
  .digits .primary span {
    position: absolute;
    font-size: 0;
  }
  /* Where there is room, the digits stand as on a phone, with Erase before the 0. */
  @media (min-height: 46em) {
    :is(.spacious, .frame:not(.wide)) .digits {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    :is(.spacious, .frame:not(.wide)) .digits .bare {
      grid-area: 4 / 1;
    }
  }
`;
