import { css } from 'lit';

export const printPageStyles = css`
  .pack,
  .packs,
  .packs section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .packs {
    gap: 24px;
    max-width: 36em;
    margin-inline: auto;
  }
  h2 {
    font-size: 1.1em;
  }
  ul {
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .art {
    display: block;
    flex: none;
    width: 2.2em;
    height: 2.2em;
  }
  .adding {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
    gap: 8px;
  }
  .adding button {
    flex-direction: column;
    justify-content: start;
    gap: 4px;
    width: 100%;
    height: 100%;
    padding: 10px 4px;
    font-size: 0.85em;
    line-height: 1.15;
  }
  .packs .adding .art {
    width: 4em;
    height: 4em;
  }

  .entry {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-block: 10px;
  }
  .about {
    display: grid;
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .about .note {
    font-weight: 400;
  }
  a.entry,
  .part {
    padding-inline: 12px;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--board);
  }
  .part[open] {
    padding-bottom: 12px;
  }
  summary.entry::-webkit-details-marker {
    display: none;
  }
  summary.entry::after {
    content: '';
    width: 0.55em;
    height: 0.55em;
    margin-inline: 4px;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  [open] > summary.entry::after {
    rotate: 225deg;
  }

  .top {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    align-items: end;
    gap: 6px 16px;
  }
  .tools {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    text-align: center;
  }
  .pack .footer {
    display: flex;
    flex-wrap: wrap;
    padding-block: 6px max(8px, env(safe-area-inset-bottom));
    box-shadow: 0 -6px 8px var(--paper);
  }
  .footer > * {
    flex: auto;
  }
  .footer :is(.problem, progress) {
    flex-basis: 100%;
  }
  /* Keeps a focused field clear of the header and the footer, which stay in view. */
  .pack :is(input, select, textarea, summary, button) {
    scroll-margin-block: 5em 7em;
  }
  @media (max-height: 30em) {
    .pack .footer {
      position: static;
    }
  }
  @media (min-width: 42em) {
    .pack .preview {
      top: var(--header-height);
    }
  }
`;
