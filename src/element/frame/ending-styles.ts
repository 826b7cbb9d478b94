import { css } from 'lit';

export const endingStyles = css`
  .ending {
    display: grid;
    gap: 0.45em;
    max-width: 32em;
    margin: 4px auto 0;
    padding: 0.8em 1em 1em;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 2) calc(var(--radius) * 2) 0 0;
    background: var(--board);
    box-shadow: 0 -2px 14px #0002;
    text-align: center;
    /* The guard keeps a tap that was meant for the board off the buttons. */
    animation:
      rise 0.25s ease-out,
      guard 0.6s;
  }
  .wide .ending {
    margin: 0 6px 6px;
    border-radius: calc(var(--radius) * 2);
    box-shadow: none;
  }
  .wide:not(.spacious) .ending {
    padding: 0.6em;
    font-size: 0.85em;
  }
  .ending .title {
    font-size: 1.25em;
  }
  .ending .facts {
    justify-content: space-evenly;
  }
  .wide:not(.spacious) .ending .facts > :nth-child(n + 4) {
    display: none;
  }
  /* The main button stays in view in a frame that is too low for the whole card. */
  slot[name='next'] {
    position: sticky;
    bottom: 4px;
    display: grid;
  }
  ::slotted(a[slot='ending']) {
    flex: 1 1 0;
    align-self: center;
  }
  .miniature {
    display: grid;
    width: 2.3em;
    height: 2.3em;
    padding: 2px;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--board);
  }
  .miniature > * {
    width: 100%;
    height: 100%;
    min-height: 0;
    object-fit: contain;
  }
  .ending .primary {
    min-height: max(44px, 3.1em);
    font-size: 1.05em;
  }
  .ending .row button {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: 0.4em;
    font-size: 0.9em;
    line-height: 1.1;
  }
  .ending small {
    display: inline-block;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--soft);
    font-weight: 800;
    vertical-align: 0.25em;
  }
  .ending .best {
    background: var(--gold);
    color: #29241f;
  }

  .stars {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    font-size: 1.9em;
  }
  .stars span {
    display: flex;
  }
  .stars :nth-child(2) {
    font-size: 1.25em;
  }
  .stars .icon {
    fill: var(--soft);
    stroke: var(--line);
    stroke-width: 1.4;
  }
  .earned .icon {
    fill: var(--gold);
    stroke: #b97d05;
    animation: pop 0.4s 0.15s backwards;
  }
  .earned:nth-child(2) .icon {
    animation-delay: 0.3s;
  }
  .earned:nth-child(3) .icon {
    animation-delay: 0.45s;
  }
  /* A ring of sparks that flies out once. */
  .proud .stars::after {
    content: '';
    position: absolute;
    top: 50%;
    width: 3em;
    height: 3em;
    margin-top: -1.5em;
    border: 0.16em dotted var(--gold);
    border-radius: 50%;
    opacity: 0;
    pointer-events: none;
    animation: burst 0.8s 0.3s ease-out;
  }

  @keyframes guard {
    from,
    to {
      pointer-events: none;
    }
  }
  @media not (prefers-reduced-motion) {
    @keyframes pop {
      from {
        scale: 0;
        rotate: -50deg;
      }
      70% {
        scale: 1.25;
      }
    }
    @keyframes burst {
      from {
        scale: 0.3;
        opacity: 1;
      }
      60% {
        opacity: 1;
      }
      to {
        scale: 2.2;
      }
    }
  }
`;
