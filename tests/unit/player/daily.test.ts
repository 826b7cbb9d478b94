import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addDays } from '../../../src/player/calendar.js';
import { dailyDateOf, daysOf, noteOpening, streaksOf } from '../../../src/player/daily.js';
import { linkTo } from '../../../src/player/links.js';
import { describeResult } from '../../../src/player/titles.js';
import { dailyLink } from '../../../src/player/visit.js';
import { meta as color } from '../../../src/games/color/meta.js';
import { meta as disks } from '../../../src/games/disks/meta.js';
import { meta as maze } from '../../../src/games/maze/meta.js';

const GAMES = [maze, disks, color];

const finish = (game, date, endedAt = `${date}T12:00Z`, more = {}) => ({
  game: game.id,
  options: game.daily.optionsOn(date),
  elapsedMs: 600_000,
  endedAt: Date.parse(endedAt),
  ...more,
});
const opening = (game, date, at = `${date}T12:00Z`) => ({
  game: game.id,
  date,
  openedAt: Date.parse(at),
  isLate: !at.startsWith(date),
});
const finishesOf = (results, openings = []) =>
  [...daysOf(results, openings)].flatMap(([date, day]) =>
    [...day].map(([game, { isLate }]) => `${date} ${game}${isLate ? ' late' : ''}`),
  );

beforeEach(() => vi.stubEnv('TZ', 'UTC'));
afterEach(() => vi.unstubAllEnvs());

test('any one of the three keeps the streak, which stands until a whole day is missed', () => {
  const results = [
    ...['01', '02', '03'].map((day, at) => finish(GAMES[at], `2027-03-${day}`)),
    finish(maze, '2027-03-04', '2027-03-06T09:00Z'),
    finish(disks, '2027-03-05'),
    finish(maze, '2027-03-06'),
  ];
  const streaks = (today) => streaksOf(daysOf(results, []), today);
  expect(['2027-03-06', '2027-03-07', '2027-03-08'].map(streaks)).toEqual([
    { current: 2, best: 3 },
    { current: 2, best: 3 },
    { current: 0, best: 3 },
  ]);
});

test('the first finish counts, in whatever order the devices merge', () => {
  const [first, second] = ['08', '09'].map((hour) =>
    finish(maze, '2027-03-01', `2027-03-01T${hour}:00Z`),
  );
  expect(daysOf([second, first], []).get('2027-03-01').get('maze').result).toBe(first);
});

test.each(GAMES)('$id: midnight, a long break and another time zone lose nothing', (game) => {
  const onTime = [`2027-03-01 ${game.id}`];
  expect(finishesOf([finish(game, '2027-03-01', '2027-03-02T00:05Z')])).toEqual(onTime);
  const opened = [opening(game, '2027-03-01')];
  expect(finishesOf([finish(game, '2027-03-01', '2027-03-03T10:00Z')], opened)).toEqual(onTime);
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  expect(finishesOf([finish(game, '2027-03-01', '2027-03-01T20:00Z')], opened)).toEqual(onTime);
});

test.each(GAMES)('$id: a past day is marked as late', (game) => {
  const result = finish(game, '2027-03-01', '2027-03-09T10:00Z');
  expect(finishesOf([result], [opening(game, '2027-03-01', '2027-03-09T09:00Z')])).toEqual([
    `2027-03-01 ${game.id} late`,
  ]);
});

test('a result of the first release counts by its kind and its day', () => {
  const released = (game, variant) =>
    finish(game, '2026-06-10', undefined, { options: undefined, variant });
  expect(
    finishesOf([
      released(maze, 'hex/12x12'),
      released(maze, 'circle/8'),
      released(color, 'watermelon'),
    ]),
  ).toEqual(['2026-06-10 maze', '2026-06-10 color']);
});

test('another puzzle with a date as its seed is no daily', () => {
  const options = { ...maze.daily.optionsOn('2027-03-01'), size: '3' };
  expect(finishesOf([finish(maze, '2027-03-01', undefined, { options })])).toEqual([]);
});

test('a generated daily counts only in its own family and size', () => {
  const daily = color.daily.optionsOn('2027-01-04');
  const finishesWith = (changes) =>
    finishesOf([finish(color, '2027-01-04', undefined, { options: { ...daily, ...changes } })]);
  expect(finishesWith({ mode: 'auto', labels: 'letters' })).toEqual(['2027-01-04 color']);
  for (const changes of [{ pattern: 'quilt' }, { size: 'large' }, { seed: 'a' }, { mode: 'free' }])
    expect(finishesWith(changes)).toEqual([]);
});

test('a day that was played in version 2 keeps its result, though its picture has changed', () => {
  const date = '2027-01-05';
  const options = { ...color.daily.formerOptionsOn(date), mode: 'guided' };
  const results = [finish(color, date, undefined, { options })];
  expect(finishesOf(results, [opening(color, date)])).toEqual([`${date} color`]);
  expect(finishesOf(results, [{ ...opening(color, date), version: 3 }])).toEqual([]);
  expect(finishesOf(results)).toEqual([]);
  expect(dailyLink(color, date, options)).toBe(linkTo('color', options));
});

test('a picture that was begun in version 2 is still that day’s, after a newer opening too', async () => {
  const date = '2027-01-05';
  const options = { ...color.daily.formerOptionsOn(date), mode: 'guided' };
  const values = new Map([[`color ${date} true`, { ...opening(color, date), isLate: true }]]);
  const openings = {
    get: (id) => values.get(id),
    put: (id, value) => values.set(id, value),
    list: () => [...values].map(([id, value]) => ({ id, value })),
  };
  const stores = { openings, results: { read: () => [] } };
  await noteOpening(stores, { game: 'color', date, hasMoved: false });
  expect(values.size).toBe(2);
  expect(await dailyDateOf(stores, color, options)).toBe(date);
});

describe.each([
  ['disks', '2027-01-05', disks],
  ['maze', '2027-01-07', maze],
  ['maze', '2027-01-10', maze],
])('the %s of %s in version 2', (id, date, game) => {
  const options = game.daily.formerOptionsOn(date);
  const result = finish(game, date, undefined, { options });
  const storesWith = (openings, results) => ({
    openings: { list: () => openings.map((value) => ({ value })) },
    results: { read: () => results },
  });

  test('keeps its result and the streak', () => {
    expect(options).not.toEqual(game.daily.optionsOn(date));
    const days = daysOf([result, finish(color, addDays(date, 1))], [opening(game, date)]);
    expect(days.get(date).get(id)).toEqual({ result, isLate: false });
    expect(streaksOf(days, addDays(date, 1)).current).toBe(2);
    expect(dailyLink(game, date, options)).toBe(linkTo(id, options));
  });

  test('is still that day’s, begun or finished', async () => {
    for (const results of [[], [result]])
      expect(await dailyDateOf(storesWith([opening(game, date)], results), game, options)).toBe(
        date,
      );
  });

  test('is an ordinary puzzle for one who never had it as the daily', async () => {
    const openings = [{ ...opening(game, date), version: 3 }];
    expect(finishesOf([result], openings)).toEqual([]);
    expect(await dailyDateOf(storesWith(openings, []), game, options)).toBeUndefined();
  });
});

test('a day of Fit is told by its time, and a day of Classic by its disks', () => {
  const told = ['2027-01-04', '2027-01-03'].map((date) =>
    describeResult(disks, finish(disks, date, undefined, { score: 4 })),
  );
  expect(told).toEqual(['10:00', '4 disks']);
});
