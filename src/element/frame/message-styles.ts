import { css } from 'lit';

/** The line beside the board. Below the board it keeps its room while empty, so that nothing moves. */
export const messageStyles = css`
  .message {
    grid-area: message;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    min-height: 1.5em;
    margin-bottom: 2px;
    margin-inline: 6px;
    pointer-events: none;
  }
  .wide .message {
    min-height: 0;
  }
  .frame:not([data-bar]) .message {
    position: absolute;
    grid-area: stage;
    inset: auto 0 8px;
  }
  [data-ending] .message {
    display: none;
  }
  .message p {
    grid-area: 1 / 1;
    max-width: 100%;
    padding: 0.2em 0.8em;
    border-radius: 0.9em;
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
  .hint {
    background: color-mix(in srgb, var(--accent) 15%, var(--paper));
  }
  .spent {
    visibility: hidden;
  }
  .lead {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .refusal,
  .invitation,
  .caption {
    background: var(--ink);
    color: var(--paper);
    forced-color-adjust: none;
  }
  .refusal {
    animation: linger 4s;
  }
  /* A long one reaches over the tools, and not over the board. */
  .frame[data-bar]:not(.wide) .refusal {
    position: absolute;
    top: 2px;
    z-index: 1;
  }
  .invitation {
    display: none;
  }
  @media (pointer: coarse) {
    .themed:not(:focus-within) .invitation {
      display: block;
    }
    .themed:not(:focus-within) .invitation ~ p {
      visibility: hidden;
    }
  }
  @keyframes linger {
    from,
    to {
      opacity: 0;
    }
    3%,
    95% {
      opacity: 1;
    }
  }
`;
