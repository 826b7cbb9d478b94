import { css } from 'lit';

export const swatchStyles = css`
  .palette {
    display: flex;
    justify-content: safe center;
    overflow: auto;
    isolation: isolate;
    scrollbar-width: thin;
  }
  /* An arrow at each end says that more lie beyond. At the very end, the outer swatch covers it. */
  .frame:not(.wide) .palette::before,
  .frame:not(.wide) .palette::after {
    content: '›';
    /* Where a browser knows this form, a screen reader passes over the arrow. */
    content: '›' / '';
    position: sticky;
    inset-inline: 0;
    z-index: 1;
    flex: none;
    width: 1em;
    margin-inline-start: -1em;
    background: var(--paper);
    box-shadow: 0 0 0.3em 0.25em var(--paper);
    clip-path: inset(0 -0.5em);
    color: var(--muted);
    font-size: 1.3em;
    font-weight: 800;
    line-height: 2.3;
    text-align: center;
    pointer-events: none;
  }
  .frame:not(.wide) .palette::before {
    content: '‹';
    content: '‹' / '';
    margin-inline: 0 -1em;
  }
  .palette .swatch:is(:first-child, :last-child) {
    z-index: 2;
    border-radius: 0;
    background: var(--paper);
  }
  .wide .palette {
    flex: 0 1 auto;
    flex-wrap: wrap;
    place-content: start center;
    min-height: 4em;
    /* A shadow at the foot, which the scrolled content covers once it is all in view. */
    background:
      linear-gradient(transparent, var(--paper) 30%) bottom / 100% 2em no-repeat local,
      linear-gradient(transparent, var(--muted)) bottom / 100% 8px no-repeat;
  }
  .swatch.swatch {
    flex: none;
    padding: 0;
    background: none;
    outline-offset: -2px;
  }
  .swatch svg {
    width: 3.2em;
    overflow: visible;
    text-anchor: middle;
  }
  .swatch g {
    scale: 0.82;
  }
  .swatch[aria-checked='true'] g {
    scale: 1.04;
  }
  .count {
    fill: var(--muted);
    font-size: 10px;
  }
  .paint {
    stroke: color-mix(in srgb, var(--ink) 55%, transparent);
  }
  .track,
  .ring,
  .tick,
  .sparks {
    fill: none;
    stroke-width: 3;
  }
  .track {
    stroke: var(--line);
  }
  [aria-checked='true'] .track {
    stroke: color-mix(in srgb, var(--accent) 35%, var(--paper));
  }
  .swatch .ring {
    rotate: -90deg;
    stroke: var(--accent);
  }
  .tick {
    translate: -12px -12px;
    stroke-linecap: round;
  }
  .sparks {
    opacity: 0;
    stroke: var(--gold);
    stroke-dasharray: 0 11;
    stroke-linecap: round;
    stroke-width: 5;
  }
  @media not (prefers-reduced-motion) {
    .swatch g {
      transition: scale 0.15s;
    }
    .rewarded .tick {
      animation: pop 0.5s;
      transform-origin: 12px 12px;
    }
    .rewarded .sparks {
      animation: burst 0.9s ease-out;
    }
  }
  @media (forced-colors: active) {
    .swatch[aria-checked='false'] {
      border-color: Canvas;
    }
  }
`;
