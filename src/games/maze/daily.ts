// Everyone must get the same maze on a date, so nothing here may change for a day that has come.
import {
  dayNumber,
  FIRST_ENDLESS_DATE,
  LAST_FIRST_RELEASE_DATE,
  weekdayOf,
  weekNumber,
} from '../../core/dates.js';
import type { Options } from '../../core/options.js';
import { OUTLINES } from './rules/choices.js';

const FIRST_KINDS = [
  { shape: 'square', size: '15' },
  { shape: 'hex', size: '12' },
  { shape: 'circle', size: '8' },
  { shape: 'triangle', size: '21x12' },
];

/** The second release's week: from Monday to Sunday, harder and stranger. */
const WEEK: Options[] = [
  { size: '9x15', difficulty: 'easy' },
  { shape: 'hex', size: '9x16', difficulty: 'medium' },
  { shape: 'circle', size: '9', difficulty: 'medium', loops: '15' },
  { size: '12x20', difficulty: 'hard' },
  { size: '12x20', difficulty: 'hard', bridges: 'on' },
  { shape: 'hex', size: '22', difficulty: 'hard' },
  { size: '12x20', difficulty: 'hard', bridges: 'on', fog: 'on' },
];
const [THURSDAY, FRIDAY, SATURDAY, SUNDAY] = [3, 4, 5, 6];

/** Sunday's maze takes these in turn. */
const EXPERT_KINDS: Options[] = [
  { size: '16x26' },
  { shape: 'hex', size: '14x25' },
  { shape: 'circle', size: '12' },
  { shape: 'triangle', size: '21x20' },
];

const daily = (date: string, kind: Options | undefined): Options => ({
  shape: 'square',
  ...kind,
  algorithm: 'wilson',
  seed: date,
});

/** The second release's maze for any date. */
export function formerOptionsOn(date: string): Options {
  if (date <= LAST_FIRST_RELEASE_DATE)
    return daily(date, FIRST_KINDS[dayNumber(date) % FIRST_KINDS.length]);
  const weekday = weekdayOf(date);
  const outline = OUTLINES[weekNumber(date) % OUTLINES.length]!;
  return daily(date, { ...WEEK[weekday], ...(weekday === SATURDAY && { outline }) });
}

/**
 * The second release's week, but with a picture on Thursday, fog on every other Friday, and an
 * expert maze on Sunday.
 */
export function optionsOn(date: string): Options {
  const former = formerOptionsOn(date);
  if (date < FIRST_ENDLESS_DATE) return former;
  const [weekday, week] = [weekdayOf(date), weekNumber(date)];
  if (weekday === THURSDAY) return daily(date, { difficulty: 'medium', reveal: 'surprise' });
  if (weekday === FRIDAY && week % 2 === 0) return { ...former, fog: 'on' };
  if (weekday !== SUNDAY) return former;
  return daily(date, { ...EXPERT_KINDS[week % EXPERT_KINDS.length], difficulty: 'expert' });
}
