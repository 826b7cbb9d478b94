import { afterEach, expect, test, vi } from 'vitest';
import { addDays, localDate } from '../../../src/player/calendar.js';
import { fingerprint } from '../../../src/core/random.js';
import { picturesAfter } from '../../../src/games/color/daily.js';
import { meta as color } from '../../../src/games/color/meta.js';
import { meta as disks } from '../../../src/games/disks/meta.js';
import { meta as maze } from '../../../src/games/maze/meta.js';
import { buildMaze } from '../../../src/games/maze/rules/maze.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { GALLERY } from '../../../src/pictures/gallery/catalog.js';

const IDS = GALLERY.map(({ id }) => id).sort();
const datesFrom = (first, length) => Array.from({ length }, (_, day) => addDays(first, day));

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['2026-06-10', 'circle', '8', 'watermelon'],
  ['2026-06-11', 'triangle', '21x12', 'present'],
  ['2026-06-12', 'square', '15', 'sunflower'],
  ['2026-06-13', 'hex', '12', 'duck'],
])('%s has the puzzles that the first release gives it', (seed, shape, size, picture) => {
  expect(maze.daily.optionsOn(seed)).toEqual({ shape, size, algorithm: 'wilson', seed });
  expect(disks.daily.optionsOn(seed)).toEqual({ mode: 'classic', 'time-limit': '5', seed });
  expect(color.daily.optionsOn(seed)).toEqual({ picture, mode: 'guided' });
});

test('the puzzles of 2026 and 2027 never change', () => {
  const puzzles = datesFrom('2026-01-01', 730).map((date) =>
    [maze, disks, color].map((game) => game.daily.optionsOn(date)),
  );
  expect(fingerprint(JSON.stringify(puzzles))).toMatchInlineSnapshot(`"d4qca4p5qt8c"`);
});

test('from 2027 each picture has its day before any comes again', () => {
  const ids = datesFrom('2027-01-01', IDS.length).map(
    (date) => color.daily.optionsOn(date).picture,
  );
  expect(ids.sort()).toEqual(IDS);
});

test.each(['fox', 'own-photo'])('every picture comes once after %s', (id) => {
  expect(picturesAfter(id).sort()).toEqual(IDS);
});

test('from 2027 the mazes grow harder from Monday to Sunday', () => {
  const week = datesFrom('2027-01-04', 7).map(maze.daily.optionsOn);
  expect(week.map(({ difficulty }) => difficulty).join(' ')).toBe(
    'easy medium medium hard hard hard hard',
  );
  expect(week.at(-1)).toMatchObject({ bridges: 'on', fog: 'on' });
});

test('the maze of any day can be built', () => {
  for (const date of [...datesFrom('2026-12-28', 49), '1969-12-31']) {
    const built = buildMaze(planFrom(maze.daily.optionsOn(date)));
    expect(built.links(built.start)).not.toEqual([]);
  }
});

test.each([
  ['Pacific/Kiritimati', '2031-04-10'],
  ['UTC', '2031-04-09'],
  ['Pacific/Pago_Pago', '2031-04-08'],
])('one moment is, in %s, on %s', (zone, date) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date('2031-04-09T10:30Z'))).toBe(date);
});
