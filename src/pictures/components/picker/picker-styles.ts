import { css } from 'lit';

export const pickerStyles = css`
  playtags-picture-picker {
    display: contents;
  }
  .add {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 14px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.7em, 1fr));
    gap: 8px;
    margin-top: 6px;
  }
  h3 {
    font-size: 1em;
  }
  .own {
    display: grid;
    grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
  }
  .own .card {
    grid-column: span 2;
  }
  .card {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 0;
    padding: 8px 6px 6px;
    font-size: 0.85em;
    line-height: 1.2;
  }
  .card[aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .thumbnail {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    margin-bottom: 6px;
  }

  .thumbnail canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
    image-rendering: pixelated;
  }
  .card .note {
    min-height: 1.2em;
    font-weight: 400;
  }
  .badge {
    position: absolute;
    inset: 3px 3px auto auto;
    display: flex;
    padding: 0.15em 0.5em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--board);
    font-size: 0.85em;
    forced-color-adjust: none;
  }
`;
