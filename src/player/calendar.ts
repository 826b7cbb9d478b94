// Calendar dates where the player is, written as `2031-04-09`.
import { localDate } from '../core/now.js';

const DAY_MS = 86_400_000;

export const addDays = (date: string, count: number): string =>
  new Date(Date.parse(date) + count * DAY_MS).toISOString().slice(0, 10);

export const isDate = (text = ''): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** Tomorrow counts, as a friend in another time zone may be a day ahead. */
export const hasCome = (date: string): boolean => date <= addDays(localDate(), 1);
