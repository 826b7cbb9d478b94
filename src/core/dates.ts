// Calendar dates, written as `2031-04-09`.
const DAY_MS = 86_400_000;

/** Counts the days to a date, for choosing daily puzzles. */
export const dayNumber = (date: string): number => Math.abs(Date.parse(date) / DAY_MS);

/** From 0 for Monday to 6 for Sunday. Day 0 was a Thursday, and the days before it are negative. */
export const weekdayOf = (date: string): number => (((Date.parse(date) / DAY_MS) % 7) + 10) % 7;

/** Counts whole weeks, for what a daily puzzle changes from one week to the next. */
export const weekNumber = (date: string): number => Math.floor(dayNumber(date) / 7);

/** Up to this date, the daily puzzles are those that the first release gives. */
export const LAST_FIRST_RELEASE_DATE = '2026-12-31';

/** From this Monday on, the daily puzzles differ from those that the second release gives. */
export const FIRST_ENDLESS_DATE = '2027-01-04';
