import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../../src/games/registry.js';
import { parsePicture } from '../../../src/pictures/formats/parse-picture.js';
import { PictureLibrary } from '../../../src/pictures/library.js';
import { noteOpening, readDays, streaksOf } from '../../../src/player/daily.js';
import { LEVELS, starsByLevel } from '../../../src/player/journey.js';
import { linkTo } from '../../../src/player/links.js';
import { playAnother, playVisit } from '../../../src/player/play.js';
import { keepBestRun, packOwnRun, raceAgainst } from '../../../src/player/races.js';
import { portableOptions } from '../../../src/player/sending.js';
import { occasionOf, rivalName } from '../../../src/player/titles.js';
import { listUnderway } from '../../../src/player/underway.js';
import { dailyLink, fieldsOf, visitOf } from '../../../src/player/visit.js';
import { readFixture } from '../support/fixtures.js';
import { act, stepOn } from '../support/games.js';
import { openTab, resetStorage } from '../support/storage.js';
import { boardFor, visitAt } from './support.js';

const [maze, , color] = GAMES;

beforeEach(async () => {
  vi.stubEnv('TZ', 'UTC');
  vi.useFakeTimers({ toFake: ['Date', 'performance'], now: new Date('2026-06-10T12:00Z') });
  await resetStorage();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function fillCells(game, count = Infinity) {
  game.dispatch({ type: 'resume' });
  const { cells } = game.session.puzzle.picture;
  const empty = [...cells].flatMap((wanted, cell) => (wanted >= 0 ? [[cell, wanted]] : []));
  for (const move of empty.slice(0, count)) act(game, move);
}

test.each([
  ['#/maze?size=5&seed=a', { kind: 'free', options: { size: '5', seed: 'a' } }],
  ['#/maze?level=9', { kind: 'level', level: 9, options: LEVELS[8].options }],
  ['#/disks?daily=2026-06-10', { kind: 'daily', options: { seed: '2026-06-10' } }],
  [
    '#/color?daily=2026-06-10&labels=times',
    { options: { picture: 'watermelon', labels: 'times' } },
  ],
])('%s is read', async (link, visit) => {
  expect(await visitAt(link)).toMatchObject(visit);
});

test.each([
  '#/maze?level=71',
  '#/disks?level=91',
  '#/maze?level=1.5',
  '#/disks?level=1',
  '#/maze?daily=2026-02-30',
  '#/maze?daily=2026-06-10&loops=100',
  '#/color?daily=2026-06-10&picture=fox',
  '#/color?rival=s1_abc',
  '#/maze?rival=s1_abc',
])('%s is damaged', async (link) => {
  await expect(visitAt(link)).rejects.toMatchObject({ code: 'damaged-link' });
});

test.each([
  ['#/maze?level=2', 'closed-level'],
  ['#/maze?daily=2026-06-12', 'future-day'],
  ['#/maze?size=9999', 'damaged-link'],
])('%s is refused with %s, and the board stays as it was', async (link, code) => {
  const board = await boardFor('maze');
  const { session } = board.game;
  await expect(board.follow(link)).rejects.toMatchObject({ code });
  expect(board.game.session).toBe(session);
});

test('a level is known again from its game, and a finished one begins afresh', async () => {
  const board = await boardFor('maze');
  await board.follow('#/maze?level=1');
  stepOn(board.game, 2);
  const [underway] = await listUnderway(board.stores);
  expect(underway.title()).toBe('Level 1');
  expect(occasionOf(underway.visit)).toEqual({ title: 'Level 1', repeats: true });

  stepOn(board.game, 100);
  await board.follow('#/maze?level=1');
  expect(board.state).toMatchObject({ status: 'ready', options: LEVELS[0].options });
  await board.follow('#/maze?level=2');
  expect(board.state.options).toEqual(LEVELS[1].options);
});

test('a mystery that was solved in another mode is named in the list', async () => {
  const board = await boardFor('color');
  await board.follow('#/color?daily=2026-06-08');
  fillCells(board.game, 2);
  await new PictureLibrary(board.stores).markFinished(board.state.options.picture);
  expect((await listUnderway(board.stores))[0].title()).not.toContain('Mystery');
});

test('a past daily picture keeps its date and its secret, whatever its labels', async () => {
  const board = await boardFor('color');
  await board.follow('#/color?daily=2026-06-08&labels=letters');
  fillCells(board.game, 2);
  const [underway] = await listUnderway(board.stores);
  expect(underway.title()).toBe('Mystery, Jun 8');
  expect(fieldsOf(underway.visit)).toEqual({ daily: '2026-06-08', labels: 'letters' });

  const { options, picture } = await portableOptions(board.stores, underway.visit);
  expect([picture.name, options.picture]).toEqual(['Mystery', expect.stringMatching(/^p1_/)]);

  fillCells(board.game);
  expect((await readDays(board.stores)).get('2026-06-08').get('color').isLate).toBe(true);
  const later = await visitOf(board.stores, color, board.state.options);
  expect(later.kind).toBe('free');
});

test('a picture that was finished before starts afresh for its day, and stays in the album', async () => {
  const board = await boardFor('color');
  await board.follow('#/color?picture=watermelon&mode=guided');
  vi.setSystemTime('2026-05-01T12:00Z');
  fillCells(board.game);
  await new PictureLibrary(board.stores).markFinished('watermelon');
  vi.setSystemTime('2026-06-10T12:00Z');
  await board.follow('#/color?daily=2026-06-10');
  expect(board.state.status).toBe('ready');
  const progress = await new PictureLibrary(board.stores).progress();
  expect(progress.get('watermelon').isFinished).toBe(true);
});

test.each([
  [false, 0],
  [true, 1],
])('a daily finished a day later, with a move on its day: %s', async (hasMoved, current) => {
  const board = await boardFor('maze');
  await board.follow('#/maze?daily=2026-06-10');
  await noteOpening(board.stores, { game: 'maze', date: '2026-06-10', hasMoved });
  vi.setSystemTime('2026-06-11T12:00Z');
  stepOn(board.game, 1000);
  expect(streaksOf(await readDays(board.stores), '2026-06-11').current).toBe(current);
});

async function finishIn(board, ms) {
  await board.follow('#/maze?size=5&seed=race');
  board.restart();
  stepOn(board.game);
  vi.advanceTimersByTime(ms);
  stepOn(board.game, 100);
  return board.game.session.save();
}

test('the fastest run is the best one, be it the first', async () => {
  const board = await boardFor('maze');
  const times = [];
  for (const ms of [10_000, 25_000, 8000]) {
    const best = await keepBestRun(board.stores, maze, await finishIn(board, ms));
    times.push((await raceAgainst(maze, best)).run.elapsedMs);
  }
  expect(times).toEqual([10_000, 10_000, 8000]);
});

test('a race outlasts a reload, and ends with its puzzle', async () => {
  const board = await boardFor('maze');
  const rival = await packOwnRun(maze, await finishIn(board, 5000));
  await resetStorage();
  const friend = await boardFor('maze');
  await friend.follow(linkTo('maze', { rival, name: 'Ada' }));
  await friend.stores.database.writes.flush();
  const { options } = friend.state;
  expect((await visitOf(openTab(), maze, options)).race.rival.name).toBe('Ada');
  const other = await visitOf(openTab(), maze, { ...options, seed: 'other' });
  expect(other.race).toBeUndefined();
});

test('each puzzle keeps its own rival, until it is begun without one', async () => {
  const board = await boardFor('maze');
  const rivalOn = async (options) => (await visitOf(board.stores, maze, options)).race?.rival.name;
  const raced = [];
  for (const name of ['Ada', 'Bo']) {
    await board.follow(`#/maze?size=5&seed=${name}`);
    stepOn(board.game, 100);
    await board.follow(
      linkTo('maze', { rival: await packOwnRun(maze, board.game.session.save()), name }),
    );
    board.restart();
    stepOn(board.game, 1);
    raced.push(board.state.options);
  }
  await board.follow(linkTo('maze', raced[0]));
  expect(await Promise.all(raced.map(rivalOn))).toEqual(['Ada', 'Bo']);
  board.restart();
  await board.follow(linkTo('maze', raced[0]));
  expect(await Promise.all(raced.map(rivalOn))).toEqual([undefined, 'Bo']);
});

test.each(['#/maze?level=1', '#/maze?daily=2026-06-10', '#/color?daily=2026-06-10'])(
  'another game after an untouched %s is free play',
  async (link) => {
    const { game } = await visitAt(link);
    const board = await boardFor(game.id);
    await board.follow(link);
    await playAnother(board.stores, board, game);
    expect((await visitOf(board.stores, game, board.state.options)).kind).toBe('free');
  },
);

test('a link that a later one has overtaken leaves the board alone', async () => {
  const board = await boardFor('maze');
  const [{ session }, visit] = [board.game, await visitAt('#/maze?daily=2026-06-10')];
  const navigation = new AbortController();
  const playing = playVisit(board.stores, board, visit, navigation.signal);
  navigation.abort();
  await expect(playing).rejects.toMatchObject({ code: 'cancelled' });
  expect(board.game.session).toBe(session);
});

test('a finished daily shows its ending again, after other games too', async () => {
  const board = await boardFor('maze');
  await board.follow('#/maze?daily=2026-06-10');
  stepOn(board.game, 1000);
  await keepBestRun(board.stores, maze, board.game.session.save());
  await board.follow('#/maze?seed=other');
  stepOn(board.game);
  await board.follow('#/maze?daily=2026-06-10');
  expect(board.state).toMatchObject({ status: 'ended', options: { seed: '2026-06-10' } });
  expect(board.stores.results.all).toHaveLength(1);
});

test('the daily picture counts in Auto mode, as assisted', async () => {
  const board = await boardFor('color');
  await board.follow('#/color?daily=2026-06-10&mode=auto');
  fillCells(board.game);
  const finish = (await readDays(board.stores)).get('2026-06-10').get('color');
  expect(finish).toMatchObject({ isLate: false, result: { assisted: true } });
  await board.follow('#/color?picture=fox');
  await board.follow(dailyLink(color, '2026-06-10', finish.result.options));
  expect(board.state.status).toBe('ended');
});

test('a reply meets the best run, and a rematch under way goes on', async () => {
  const friend = await boardFor('maze');
  const reply = linkTo('maze', { rival: await packOwnRun(maze, await finishIn(friend, 21_000)) });
  await resetStorage();
  const board = await boardFor('maze');
  for (const ms of [10_000, 30_000])
    await keepBestRun(board.stores, maze, await finishIn(board, ms));
  await board.follow(reply);
  expect([board.state.status, board.game.session.elapsedMs]).toEqual(['ended', 10_000]);

  board.restart();
  stepOn(board.game, 2);
  await board.follow(reply);
  expect(board.game.session.log).toHaveLength(2);

  // Neither a slower rematch nor a practice run under way changes what a reply meets.
  vi.advanceTimersByTime(40_000);
  stepOn(board.game, 100);
  await board.follow(reply);
  expect(board.game.session.elapsedMs).toBe(10_000);
  board.restart();
  await board.follow('#/maze?size=5&seed=race');
  stepOn(board.game, 2);
  await board.follow(reply);
  expect([board.state.status, board.game.session.elapsedMs]).toEqual(['ended', 10_000]);
  expect(await listUnderway(board.stores)).toHaveLength(1);
});

test('the player’s own challenge is a race against their best', async () => {
  const board = await boardFor('maze');
  const saved = await finishIn(board, 10_000);
  await keepBestRun(board.stores, maze, saved);
  await board.follow(linkTo('maze', { rival: await packOwnRun(maze, saved), name: 'Ada' }));
  expect(board.state.status).toBe('ready');
  const { race } = await visitOf(board.stores, maze, board.state.options);
  expect([rivalName(race.rival), race.run.elapsedMs]).toEqual(['Your best', 10_000]);
});

test('progress from a frame opens, own picture and all, beside a longer game, and only once', async () => {
  const frame = await boardFor('color');
  await frame.open({ picture: parsePicture('{"palette": {"R": "red"}, "rows": ["RRRR"]}') });
  fillCells(frame.game, 2);
  const link = linkTo('color', { progress: await packOwnRun(color, frame.game.session.save()) });
  await resetStorage();
  const board = await boardFor('color');
  await board.open({ picture: frame.game.session.puzzle.picture });
  fillCells(board.game);
  await board.follow(link);
  expect(board.game.session.state.remaining).toBe(2);
  fillCells(board.game, 3);
  await board.follow(link);
  expect(board.game.session.state.remaining).toBe(1);
});

test('what version 2 stored gives the streak and the stars that it showed', async () => {
  const expected = readFixture('release/expected', 2);
  await resetStorage(readFixture('release/database', 2).stores[0].records);
  const stores = openTab();
  expect(streaksOf(await readDays(stores), expected.today)).toEqual({ current: 4, best: 4 });
  expect(starsByLevel(await stores.results.read()).slice(0, 4)).toEqual([3, 2, 3, 0]);
  expect((await listUnderway(stores)).map((each) => each.title())).toEqual(
    expect.arrayContaining([
      'Level 4',
      'Mystery, Jan 2',
      'Square 5×5, Ada',
      'Zen, Your best',
      'Flag',
    ]),
  );
});
