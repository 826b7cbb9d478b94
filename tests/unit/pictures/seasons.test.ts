import { expect, test } from 'vitest';
import { GALLERY } from '../../../src/pictures/gallery/catalog.js';
import { themesOn } from '../../../src/pictures/gallery/seasons.js';
import { addDays } from '../../../src/player/calendar.js';

test.each([
  ['2026-12-30', 'New Year'],
  ['2027-01-12', 'Christmas and winter'],
  ['2027-02-05', 'Lunar New Year'],
  ['2027-02-14', 'Valentine’s Day'],
  ['2027-03-09', 'Ramadan and Eid'],
  ['2027-03-28', 'Spring and Easter'],
  ['2027-05-20', 'Outdoors'],
  ['2027-07-01', 'Summer'],
  ['2027-09-01', 'School'],
  ['2027-10-31', 'Halloween'],
  ['2028-10-17', 'Diwali'],
  ['2029-12-03', 'Hanukkah'],
  ['2030-12-27', 'Ramadan and Eid'],
  ['2040-02-12', 'Lunar New Year'],
])('on %s the first album is %s', (date, theme) => {
  expect(themesOn(date)[0]).toBe(theme);
});

test('every day has each album once, and each occasion leads on some day', () => {
  const themes = [...new Set(GALLERY.map(({ theme }) => theme))].sort();
  const days = Array.from({ length: 730 }, (_, day) => themesOn(addDays('2027-01-01', day)));
  for (const day of days) expect(day.toSorted()).toEqual(themes);
  expect(new Set(days.map(([first]) => first)).size).toBe(12);
});
