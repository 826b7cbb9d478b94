import { css } from 'lit';

export const leagueStyles = css`
  .league + .league {
    border-top: 1px solid var(--soft);
  }
  .best {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px 14px;
  }
  summary {
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > .icon {
    margin-inline: -4px -6px;
    color: var(--muted);
  }
  [open] > summary > .icon {
    rotate: 180deg;
  }
  .about {
    flex: 1;
    min-width: 0;
  }
  .about .title {
    display: block;
    font-size: 0.95em;
    font-weight: 700;
    line-height: 1.2;
  }
  .figures {
    display: grid;
    justify-items: end;
    line-height: 1.1;
    white-space: nowrap;
  }
  .figures b {
    color: var(--accent);
    font-size: 1.3em;
  }
  .head + .league .figures b {
    font-size: 2em;
  }
  .figures small {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  td .stars {
    display: inline-flex;
    vertical-align: middle;
  }
  .figures .icon,
  .stars .icon {
    fill: var(--gold);
    stroke: none;
  }
  .tag {
    display: inline-block;
    padding: 0 0.55em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    font-size: 0.7em;
    font-weight: 700;
    white-space: nowrap;
  }
`;
