import { css } from 'lit';

export const dailyStyles = css`
  .days {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    align-items: start;
    gap: 14px;
  }
  .days section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px 6px;
    border-radius: calc(var(--radius) * 1.8);
    background: var(--board);
  }
  .days .hint {
    text-align: center;
  }
  .days h2 {
    font-size: 1.1em;
    text-align: center;
  }
  .streaks {
    display: flex;
    justify-content: space-evenly;
    margin-bottom: 14px;
    text-align: center;
  }
  .streaks dd {
    font-size: 2em;
    font-weight: 800;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    row-gap: 3px;
    text-align: center;
  }
  .calendar button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 0;
    background: none;
    line-height: 1.1;
  }
  .calendar small {
    min-height: 1.1em;
    font-size: 0.65em;
  }
  .calendar .kept {
    background: var(--gold);
    color: #29241f;
  }
  .calendar [aria-pressed='true'] {
    border: 2px solid var(--ink);
  }
  .days section > :is(a, button) {
    margin-inline: 6px;
  }
  .days a.button {
    flex-wrap: wrap;
    justify-content: space-between;
    min-height: 3.4em;
  }
  .days a .art {
    flex: none;
    width: 2.4em;
  }
  .days a b {
    flex: 1;
  }
`;
