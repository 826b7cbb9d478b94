import { css } from 'lit';

export const dailyStyles = css`
  .days,
  .day {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 10px;
  }
  .days {
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    column-gap: 16px;
  }
  .day .today {
    grid-template: 'day' 'puzzles' / minmax(0, 1fr);
    gap: 10px;
    padding: 14px 16px 8px;
  }
  .days h2 {
    font-size: 1.1em;
  }
  .day > .note {
    align-content: center;
    min-height: 44px;
    text-align: center;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
  .facts div,
  .sheet {
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
    box-shadow: 0 1px 4px #0002;
  }
  .facts div {
    flex: 1;
    display: flex;
    flex-direction: column-reverse;
    padding: 8px;
    text-align: center;
  }
  .facts dt {
    color: var(--muted);
    font-size: 0.85em;
  }
  .facts dd {
    font-size: 1.7em;
    font-weight: 800;
    line-height: 1.1;
  }

  .sheet {
    padding: 4px 6px 12px;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    text-align: center;
  }
  .calendar button {
    flex-direction: column;
    gap: 1px;
    min-width: 0;
    padding: 4px 0 0;
    border-width: 2px;
    background: none;
    line-height: 1.1;
  }
  .dots {
    display: flex;
    gap: 2px;
    height: 6px;
  }
  .dots i {
    width: 6px;
    border: 1.5px solid var(--accent);
    border-radius: 50%;
  }
  .kept .dots i {
    border-width: 3px;
  }
  .calendar .kept {
    background: color-mix(in srgb, var(--gold) 30%, var(--board));
  }
  .calendar [aria-pressed='true'] {
    border-color: var(--ink);
  }
`;
