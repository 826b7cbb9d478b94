import { afterEach, expect, test, vi } from 'vitest';
import { localDate } from '../../../src/app/daily.js';
import { parseOptions } from '../../../src/core/options.js';
import { fingerprint } from '../../../src/core/random.js';
import { picturesAfter } from '../../../src/games/color/daily.js';
import { meta as color } from '../../../src/games/color/meta.js';
import { meta as disks } from '../../../src/games/disks/meta.js';
import { diskParsers } from '../../../src/games/disks/rules/options.js';
import { meta as maze } from '../../../src/games/maze/meta.js';
import { mazeParsers } from '../../../src/games/maze/rules/options.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';

const PICTURE_COUNT = 63;
const dates = (count: number) =>
  Array.from({ length: count }, (_, day) =>
    new Date(Date.UTC(2031, 0, 1 + day)).toISOString().slice(0, 10),
  );

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['2031-04-09', 'circle', '8', 'watermelon'],
  ['2031-04-10', 'triangle', '21x12', 'present'],
  ['2031-04-11', 'square', '15', 'sunflower'],
  ['2031-04-12', 'hex', '12', 'duck'],
])('the puzzles of %s never change', (seed, shape, size, picture) => {
  expect(maze.daily(seed)).toEqual({ shape, size, algorithm: 'wilson', seed });
  expect(disks.daily(seed)).toEqual({ mode: 'classic', 'time-limit': '5', seed });
  expect(color.daily(seed)).toEqual({ picture, mode: 'guided' });
});

test('the order of the pictures never changes', () => {
  expect(fingerprint(JSON.stringify(dates(365).map(color.daily)))).toMatchInlineSnapshot(
    `"1uc4ga716745iw"`,
  );
});

test('each picture is in the gallery, and has its day before any comes again', () => {
  const ids = dates(PICTURE_COUNT).map((date) => color.daily(date).picture);
  expect(new Set(ids).size).toBe(PICTURE_COUNT);
  expect(ids.filter((id) => !galleryPicture(id))).toEqual([]);
  expect(picturesAfter(ids.at(-1))).toEqual(ids);
  expect(picturesAfter('own-photo').sort()).toEqual(ids.sort());
});

test('the games accept the options of any day', () => {
  for (const date of [...dates(4), '1969-12-31']) {
    expect(parseOptions(mazeParsers, maze.daily(date)).errors.size).toBe(0);
    expect(parseOptions(diskParsers, disks.daily(date)).errors.size).toBe(0);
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
