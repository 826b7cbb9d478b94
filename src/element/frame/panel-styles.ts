import { css } from 'lit';

/** The tools, the pad and the game's choices. */
export const panelStyles = css`
  .panel {
    grid-area: panel;
  }
  /* Beside the board the panel adds no height, so choosing this layout cannot undo the choice. */
  .wide .panel {
    contain: size;
    overflow: hidden auto;
  }
  .controls {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 0 8px 4px;
  }
  .wide .controls {
    height: 100%;
  }
  .spacious .controls {
    gap: 1em;
  }
  .controls[inert] {
    visibility: hidden;
  }
  [data-ending] .controls {
    display: none;
  }

  .frame:not(.wide) .tools {
    order: 1;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
  }
  /* The icons stay in line where one label takes two lines. */
  .frame:not(.wide) .tools .tile {
    justify-content: start;
    padding: 0.45em 0 2px;
  }
  .tools button {
    flex: 1 1 3em;
    max-width: 7em;
    min-width: max(44px, 2.6em);
    min-height: 3.3em;
  }
  .wide .tools button {
    flex-basis: 40%;
    max-width: none;
    min-height: max(44px, 2.8em);
  }
  /* Five tools take two rows as well. */
  .wide .tools > button:nth-last-child(5),
  .wide .tools > :nth-last-child(5) ~ button {
    flex-basis: 27%;
  }
  .spacious .tools {
    gap: 4px;
  }
  .spacious .tools .tile {
    min-height: 4.2em;
  }
  .spacious .tools .tile:not([aria-pressed='true']) {
    background: var(--soft);
  }

  .pad {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 4px;
  }
  .pad .row {
    gap: 4px;
  }
  .pad .row,
  .arrows {
    direction: ltr;
  }
  .pad button.bare {
    background: var(--soft);
  }
  /* Out of sight, but a screen reader reaches it, and so does Tab. */
  .tucked:not(:focus-within) {
    position: absolute;
    inset-inline-start: -200vw;
    top: 0;
    width: 20em;
    clip-path: inset(50%);
  }

  .options .note {
    margin-bottom: 4px;
    font-weight: 700;
  }
  .options button {
    flex: auto;
    padding-inline: 0.5em;
    font-size: 0.9em;
  }
  .options .switch[aria-pressed][part] {
    flex-basis: 100%;
    justify-content: space-between;
    padding-inline: 0.9em;
    border-color: transparent;
    background: var(--soft);
  }
  .switch::after {
    content: '';
    flex: none;
    width: 2.5em;
    height: 1.5em;
    border-radius: 1em;
    background: radial-gradient(circle closest-side, var(--board) 72%, transparent 78%) left / 1.5em
      no-repeat var(--muted);
    forced-color-adjust: none;
  }
  .switch[aria-pressed='true']::after {
    background-color: var(--accent);
    background-position: right;
  }
  /* A phone on its side has width to spare, and no height. */
  @media (min-width: 36em) and (max-height: 30em) {
    dialog[part] {
      width: min(44em, 100% - 16px);
    }
  }
`;
