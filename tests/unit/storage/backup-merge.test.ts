import { beforeEach, expect, test } from 'vitest';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { GameRecords } from '../../../src/storage/game-records.js';
import { readFixture } from '../support/fixtures.js';
import { changeRecords, everything, openTab, resetStorage } from '../support/storage.js';
import { collect, gamesOf, merge } from '../support/backups.js';

const backup = readFixture('backup');
const [maze] = backup.games;
const { id, log } = maze.save;
const ONE_GAME = { gameCount: 1, resultCount: 0, unreadableCount: 0, itemCount: 0 };
const NOTHING = { gameCount: 0, resultCount: 0, unreadableCount: 0, itemCount: 0 };

const withMaze = (changes = {}, updatedAt = maze.updatedAt) => ({
  ...backup,
  games: [{ ...maze, updatedAt, save: { ...maze.save, ...changes } }],
  results: [],
});

/** The log of each stored game, the one that opens first. */
const storedLogs = async () => (await collect()).games.map(({ save }) => save.log);

beforeEach(() => resetStorage());

test('an import gives back the same backup, and a second one changes nothing', async () => {
  expect(await merge(backup)).toEqual({
    gameCount: 4,
    resultCount: 2,
    unreadableCount: 0,
    itemCount: 0,
  });
  const { games, results } = await collect();
  expect([games, results]).toEqual([gamesOf(backup), backup.results]);
  const before = await everything();
  expect(await merge(backup)).toEqual(NOTHING);
  expect(await everything()).toEqual(before);
});

test('of two stages of one game the further is kept, whatever their dates', async () => {
  const earlier = withMaze({ log: log.slice(0, 3) }, maze.updatedAt + 1000);
  await merge(earlier);
  expect(await merge(withMaze())).toEqual(ONE_GAME);
  expect(await merge(earlier)).toEqual(NOTHING);
  expect(await storedLogs()).toEqual([log]);
});

const otherWay = [log[0], [999, 0]];

test.each([
  ['longer', [log, otherWay]],
  ['shorter', [otherWay, log]],
])(
  'games that went different ways are both kept, with the %s one stored first',
  async (_, logs) => {
    for (const log of logs) expect(await merge(withMaze({ log }))).toEqual(ONE_GAME);
    for (const log of logs) expect(await merge(withMaze({ log }))).toEqual(NOTHING);
    expect(await storedLogs()).toEqual([log, otherWay]);
  },
);

test.each([
  ['head', [], { version: 3 }],
  ['puzzle', [], { shape: 'star' }],
  ['log', [0], log.map((entry, at) => (at === 5 ? [entry[0], 29] : entry))],
])('a backup mends a game with a spoiled %s, which it leaves alone', async (part, rest, value) => {
  await merge(withMaze());
  await changeRecords((records) => records.put(value, [part, 'app', 'maze', id, ...rest]));
  const spoiled = (await everything()).filter(({ key }) => key[3] === id);
  const earlier = withMaze({ log: log.slice(0, 4) });
  expect(await merge(earlier)).toEqual(ONE_GAME);
  expect(await merge(earlier)).toEqual(NOTHING);
  expect(await everything()).toEqual(expect.arrayContaining(spoiled));
  expect(await storedLogs()).toEqual([log.slice(0, 4)]);
});

test('a backup brings back a game that was set aside', async () => {
  await merge(withMaze());
  await changeRecords((records) => new GameRecords(records, 'app', 'maze').setAside(id));
  expect(await merge(withMaze())).toEqual(ONE_GAME);
  expect(await storedLogs()).toEqual([log]);
});

test('a result never replaces one with its id', async () => {
  await merge(backup);
  const [first] = backup.results;
  const results = [
    { ...first, score: 99 },
    { ...first, id: 'z' },
    { ...first, id: 'z', score: 99 },
  ];
  expect(await merge({ ...backup, results })).toEqual({
    gameCount: 0,
    resultCount: 1,
    unreadableCount: 0,
    itemCount: 0,
  });
  expect((await collect()).results).toEqual([...backup.results, results[1]]);
});

test('a backup carries an unreadable game as it is, and it hides no sound game on arrival', async () => {
  await merge(withMaze());
  await changeRecords((records) => records.put({ shape: 'star' }, ['puzzle', 'app', 'maze', id]));
  const { games, unreadable } = await collect();
  expect([games, unreadable]).toMatchObject([
    [],
    [{ game: 'maze', id, puzzle: { shape: 'star' }, log }],
  ]);

  await resetStorage();
  await merge(withMaze());
  const carried = { ...backup, games, results: [], unreadable };
  expect(await merge(carried)).toEqual({ ...NOTHING, unreadableCount: 1, itemCount: 0 });
  expect(await merge(carried)).toEqual(NOTHING);
  expect(await collect()).toMatchObject({
    games: [{ save: { id } }],
    unreadable: [{ puzzle: { shape: 'star' }, log }],
  });
});

test('an import adds items that are new or newer, and leaves the rest', async () => {
  const stores = openTab();
  await stores.palettes.put('kept', 'mine');
  const item = (id, updatedAt) => ({ kind: 'palette', id, updatedAt, value: 'theirs' });
  const contents = {
    games: [],
    results: [],
    unreadable: [],
    items: [item('kept', 1), item('new', 2)],
  };
  expect((await mergeBackup(stores, contents)).itemCount).toBe(1);
  expect((await stores.palettes.list()).map(({ value }) => value)).toEqual(['mine', 'theirs']);
});

test('a later stage of a game that went another way extends its first copy', async () => {
  for (const each of [log, otherWay, [...otherWay, [1200, log[0][1]]]])
    expect(await merge(withMaze({ log: each }))).toEqual(ONE_GAME);
  expect((await storedLogs()).map(({ length }) => length)).toEqual([log.length, 3]);
});

test('an import renames an own picture, but never puts another in its place', async () => {
  await merge(backup);
  const [item] = (await collect()).items;
  const { picture } = item.value;
  const mergePicture = (changes, updatedAt) =>
    merge({
      ...backup,
      items: [{ ...item, updatedAt, value: { picture: { ...picture, ...changes } } }],
    });
  await mergePicture({ name: 'Renamed' }, item.updatedAt + 1);
  await mergePicture({ cells: picture.cells.map(() => 0) }, item.updatedAt + 2);
  const { save } = (await collect()).games.find(({ save }) => save.puzzle.id === item.id);
  expect(save.puzzle.picture).toEqual({ ...picture, name: 'Renamed' });
});
