import { afterEach, describe, expect, test, vi } from 'vitest';
import { localDate } from '../../../src/core/now.js';
import { addDays } from '../../../src/player/calendar.js';
import { fingerprint } from '../../../src/core/random.js';
import { picturesAfter } from '../../../src/games/color/picture-order.js';
import { meta as color } from '../../../src/games/color/meta.js';
import { meta as disks } from '../../../src/games/disks/meta.js';
import { meta as maze } from '../../../src/games/maze/meta.js';
import { generateMaze } from '../../../src/entries/maze.js';
import { optionsOf, planFrom } from '../../../src/games/maze/rules/options.js';
import { findPicture } from '../../../src/games/maze/rules/reveal/pictures.js';
import { GALLERY } from '../../../src/pictures/gallery/catalog.js';
import { themesOn } from '../../../src/pictures/gallery/seasons.js';
import { pictureIdOf } from '../../../src/pictures/picture-id.js';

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

test('the puzzles that version 2 gives in 2026 and 2027 are still known', () => {
  const puzzles = datesFrom('2026-01-01', 730).map((date) => [
    maze.daily.formerOptionsOn(date),
    disks.daily.formerOptionsOn(date),
    { ...color.daily.formerOptionsOn(date), mode: 'guided' },
  ]);
  expect(fingerprint(JSON.stringify(puzzles))).toMatchInlineSnapshot(`"d4qca4p5qt8c"`);
});

test('every day up to 2027-01-03 keeps its puzzles', () => {
  for (const date of datesFrom('2026-01-01', 368)) {
    for (const { daily } of [maze, disks])
      expect(daily.optionsOn(date)).toEqual(daily.formerOptionsOn(date));
    expect(color.daily.optionsOn(date)).toEqual({
      ...color.daily.formerOptionsOn(date),
      mode: 'guided',
    });
  }
});

describe('from 2027-01-04 the daily picture', () => {
  const dailies = datesFrom('2027-01-04', 20 * 365).map(color.daily.optionsOn);

  test('is small on weekdays and larger at the weekend, with the families in turn', () => {
    expect(dailies.slice(0, 8).map(pictureIdOf)).toEqual([
      'town:small:2027-01-04',
      'mandala:small:2027-01-05',
      'quilt:small:2027-01-06',
      'stained-glass:small:2027-01-07',
      'landscape:small:2027-01-08',
      'town:medium:2027-01-09',
      'mandala:medium:2027-01-10',
      'quilt:small:2027-01-11',
    ]);
  });

  test('never repeats itself or an earlier day', () => {
    const earlier = datesFrom('2026-01-01', 368).map(color.daily.optionsOn);
    const ids = dailies.map(pictureIdOf);
    const seen = new Set(earlier.map(pictureIdOf));
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.filter((id) => seen.has(id))).toEqual([]);
  });

  test('is from the gallery only in the season of its album', () => {
    const dates = datesFrom('2027-01-04', dailies.length);
    const occasions = dates.filter((_, day) => dailies[day].picture);
    expect(occasions).toHaveLength(51);
    for (const date of occasions) {
      const { theme } = GALLERY.find(({ id }) => id === color.daily.optionsOn(date).picture);
      const themes = themesOn(date);
      expect(themes.slice(0, themes.indexOf('Outdoors')), date).toContain(theme);
    }
  });

  test('never changes', () => {
    expect(fingerprint(JSON.stringify(dailies))).toMatchInlineSnapshot(`"1hx8td88o0h7a"`);
  });
});

test.each(['fox', 'santa', 'own-photo'])('every picture comes once after %s', (id) => {
  expect(picturesAfter(id).sort()).toEqual(IDS);
});

test('the next picture is from the same album while it has any', () => {
  expect(picturesAfter('santa').slice(0, 2)).toEqual(['bell', 'snowman']);
  expect(picturesAfter('santa').at(-1)).toBe('santa');
});

test('from 2027-01-04 the maze week has a picture, and ends on an expert maze', () => {
  const week = datesFrom('2027-01-04', 7).map(maze.daily.optionsOn);
  expect(week.map(({ difficulty }) => difficulty).join(' ')).toBe(
    'easy medium medium medium hard hard expert',
  );
  expect(week.findIndex(({ reveal }) => reveal)).toBe(3);
});

test('no picture comes twice in 80 Thursdays', () => {
  const ids = Array.from({ length: 80 }, (_, week) => {
    const { reveal, seed } = maze.daily.optionsOn(addDays('2027-01-07', 7 * week));
    return findPicture(reveal, seed).id;
  });
  expect(new Set(ids).size).toBe(80);
});

test('from 2027-01-04 the disk puzzle is Fit, and climbs through the week', () => {
  const week = datesFrom('2027-01-04', 7).map(disks.daily.optionsOn);
  expect(week[0]).toEqual({ mode: 'fit', difficulty: 'easy', seed: '2027-01-04' });
  expect(week.map(({ difficulty }) => difficulty).join(' ')).toBe(
    'easy medium medium medium hard hard hard',
  );
});

test('the mazes and disk puzzles from 2027-01-04 never change', () => {
  const dates = datesFrom('2027-01-04', 730);
  const puzzles = [maze, disks].map(({ daily }) => dates.map(daily.optionsOn));
  expect(fingerprint(JSON.stringify(puzzles))).toMatchInlineSnapshot(`"7skfk11d2wa1c"`);
});

test('the maze of any day can be built', () => {
  for (const date of [...datesFrom('2026-12-28', 35), '1969-12-31']) {
    const built = generateMaze(planFrom(maze.daily.optionsOn(date)));
    expect(optionsOf(planFrom(maze.daily.optionsOn(date)))).toEqual(maze.daily.optionsOn(date));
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
