// Everyone must get the same puzzle on a date, so nothing here may change for a day that has come.
import { FIRST_ENDLESS_DATE, weekdayOf } from '../../core/dates.js';
import type { Options } from '../../core/options.js';

/** From Monday to Sunday. */
const WEEK = ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'hard'];

/** The second release's puzzle for any date. */
export function formerOptionsOn(date: string): Options {
  return { mode: 'classic', 'time-limit': '5', seed: date };
}

export function optionsOn(date: string): Options {
  if (date < FIRST_ENDLESS_DATE) return formerOptionsOn(date);
  return { mode: 'fit', difficulty: WEEK[weekdayOf(date)]!, seed: date };
}
