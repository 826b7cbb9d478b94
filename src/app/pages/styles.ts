import { css } from 'lit';

/** What several pages and dialogs share. */
export const pageStyles = css`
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
  .board .art {
    padding: 8%;
  }
  .art .ink {
    stroke: var(--ink);
  }

  h2 {
    font-weight: 800;
  }

  .underway h2,
  .prose h2 {
    margin: 1.2em 0 0.5em;
    font-size: 1.1em;
  }
  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
    gap: 8px;
  }
  .pictures a {
    flex-direction: column;
    justify-content: start;
    padding: 10px;
    background: var(--board);
    font-size: 0.9em;
    line-height: 1.15;
    text-align: center;
  }
  .prose {
    max-width: 38em;
    line-height: 1.6;
  }
  .prose :is(p, ul) {
    margin: 0.5em 0;
  }
`;
