// When each occasion's album is wanted. The moon is reckoned by its mean month, which may be a day off.
import { dayNumber } from '../../core/dates.js';
import { GALLERY } from './catalog.js';

const MOON_DAYS = 29.530_589;
const MOON_YEAR_DAYS = 12 * MOON_DAYS;
/** The new moon with which Ramadan began in 2027. */
const NEW_MOON = dayNumber('2027-02-07');

interface Season {
  /** The numbers of the days on which the occasion falls in a year. */
  daysIn: (year: number) => number[];
  before: number;
  after: number;
}

const dayIn = (year: number, date: string) => dayNumber(`${year}-${date}`);
const on = (date: string) => (year: number) => [dayIn(year, date)];

const newMoonFrom = (day: number, period = MOON_DAYS) =>
  NEW_MOON + Math.ceil((day - NEW_MOON) / period) * period;
const firstNewMoonFrom = (date: string) => (year: number) => [newMoonFrom(dayIn(year, date))];

/** Its start, its middle and Eid. Now and then it begins twice in one year. */
function daysOfRamadan(year: number): number[] {
  const first = newMoonFrom(dayIn(year, '01-01'), MOON_YEAR_DAYS);
  return [first, first + MOON_YEAR_DAYS].flatMap((start) => [start, start + 15, start + 30]);
}

const SEASONS: Record<string, Season> = {
  'New Year': { daysIn: on('01-01'), before: 5, after: 6 },
  'Lunar New Year': { daysIn: firstNewMoonFrom('01-21'), before: 14, after: 15 },
  'Valentine’s Day': { daysIn: on('02-14'), before: 14, after: 0 },
  'Spring and Easter': { daysIn: on('04-08'), before: 30, after: 30 },
  'Ramadan and Eid': { daysIn: daysOfRamadan, before: 8, after: 7 },
  Summer: { daysIn: on('07-15'), before: 44, after: 40 },
  School: { daysIn: on('09-01'), before: 14, after: 21 },
  Halloween: { daysIn: on('10-31'), before: 30, after: 0 },
  Diwali: { daysIn: firstNewMoonFrom('10-17'), before: 12, after: 4 },
  Hanukkah: { daysIn: firstNewMoonFrom('12-02'), before: 14, after: 4 },
  'Christmas and winter': { daysIn: on('12-25'), before: 28, after: 25 },
};

/** How many days lie between a date and the occasion, if the date is in its season. */
function distanceOn(date: string, { daysIn, before, after }: Season): number[] {
  const year = Number(date.slice(0, 4));
  return [year - 1, year, year + 1]
    .flatMap(daysIn)
    .map((day) => dayNumber(date) - day)
    .filter((since) => since >= -before && since <= after)
    .map(Math.abs);
}

/** Every theme of the gallery. Those in season come first, led by the nearest occasion. */
export function themesOn(date: string): string[] {
  const inSeason = Object.entries(SEASONS)
    .flatMap(([theme, season]) => distanceOn(date, season).map((days) => ({ theme, days })))
    .sort((a, b) => a.days - b.days);
  return [...new Set([...inSeason, ...GALLERY].map(({ theme }) => theme))];
}
