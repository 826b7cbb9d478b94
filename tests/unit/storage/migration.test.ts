// The databases and backups that each release really wrote, and tabs of those releases.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Session } from '../../../src/core/session.js';
import { exportBackup, importBackup } from '../../../src/storage/backup/backup.js';
import { collect } from '../support/backups.js';
import { digestOf, readFixture } from '../support/fixtures.js';
import { errorsOf, readyGame, stepOn } from '../support/games.js';
import {
  everything,
  openTab,
  resetStorage,
  RULES,
  TestDatabase,
  writeOldRecords,
} from '../support/storage.js';

const first = readFixture('release/database');
const second = {
  ...readFixture('release/expected', 2),
  records: readFixture('release/database', 2).stores[0].records,
};
const asFile = (backup) => new Blob([JSON.stringify(backup)]);

async function expectGames(stores, games) {
  for (const { game, id, moves, state, pictureDigest, labels } of games) {
    const rules = RULES.find((each) => each.game === game);
    const session = Session.restore(rules, await stores.games.readSave(game, id), () => 0);
    const { status, score, isAssisted: assisted, outcome, options, log, puzzle } = session;
    expect({ status, score, assisted, outcome, options, moves: log.length }).toEqual({
      status: state.status,
      score: state.score,
      assisted: state.assisted,
      outcome: state.outcome,
      options: { ...state.options, ...(labels === 'letters' && { labels }) },
      moves,
    });
    if (pictureDigest) expect(digestOf(puzzle.picture)).toBe(pictureDigest);
  }
}

afterEach(() => vi.restoreAllMocks());

describe.each([
  [1, first],
  [2, second],
])('the database of release %i', (_, { records, games }) => {
  const oldValues = (part) =>
    records.filter(([key]) => key[0] === part && key[1] === 'app').map(([, value]) => value);

  test('opens with every game, in its order and with its clock', async () => {
    await resetStorage(records);
    const stores = openTab();
    await expectGames(stores, games);
    const summaries = await stores.games.list();
    const heads = oldValues('head').sort((a, b) => b.updatedAt - a.updatedAt);
    expect(summaries.map(({ id }) => id)).toEqual(heads.map(({ id }) => id));
    for (const { id, elapsedMs, ...summary } of summaries) {
      const { state } = games.find((game) => game.id === id);
      expect([elapsedMs, summary.options]).toMatchObject([state.elapsedMs, state.options]);
      expect(summary).not.toHaveProperty('label');
    }
    expect(await stores.games.listUnreadable()).toEqual([]);
  });

  test('keeps every result, item and marker, under every storage key', async () => {
    await resetStorage(records);
    const stored = await everything();
    const plain = records.filter(([[part]]) => /^(result|item|ended|revealed)$/.test(part));
    expect(stored).toEqual(expect.arrayContaining(plain.map(([key, value]) => ({ key, value }))));
    const isHead = ([part]) => part === 'head';
    expect(stored.map(({ key }) => key).filter(isHead)).toEqual(
      records.map(([key]) => key).filter(isHead),
    );
  });

  test('has each own picture once, as a record that its games point to', async () => {
    await resetStorage(records);
    const own = oldValues('puzzle').filter(({ id }) => id?.startsWith('own-'));
    const pictures = await openTab().pictures.list();
    expect(Object.fromEntries(pictures.map(({ id, value }) => [id, value.picture]))).toEqual(
      Object.fromEntries(own.map(({ id, picture }) => [id, picture])),
    );
    const pointers = (await everything()).filter(
      ({ key, value }) => key[0] === 'puzzle' && value.id?.startsWith('own-'),
    );
    expect(pointers.map(({ value }) => value.picture)).toEqual(own.map(() => undefined));
  });

  test('goes through a new backup to another device whole', async () => {
    await resetStorage(records);
    const before = await collect();
    const [file] = (await exportBackup(openTab(), RULES)).files;
    await resetStorage();
    await importBackup(openTab(), RULES, file);
    const after = await collect();
    expect([after.results, after.items]).toEqual([before.results, before.items]);
    const savesOf = ({ games }) => new Set(games.map(({ save }) => save));
    expect(savesOf(after)).toEqual(savesOf(before));
  });
});

describe('the backup of release 2', () => {
  const backup = readFixture('release/backup', 2);

  test('imports whole', async () => {
    await resetStorage();
    const stores = openTab();
    expect(await importBackup(stores, RULES, asFile(backup))).toEqual({
      gameCount: 25,
      resultCount: 15,
      itemCount: 25,
      unreadableCount: 0,
      settings: backup.settings,
    });
    const ids = backup.games.map(({ save }) => save.id);
    await expectGames(
      stores,
      second.games.filter(({ id }) => ids.includes(id)),
    );
    const { results, items } = await collect();
    expect([results, items]).toEqual([backup.results, expect.arrayContaining(backup.items)]);
  });

  test('adds nothing to the database that it was made from', async () => {
    await resetStorage(second.records);
    const before = await everything();
    await importBackup(openTab(), RULES, asFile(backup));
    expect(await everything()).toEqual(before);
  });
});

describe('an old tab', () => {
  const id = 'xeyryw6v8jz93kr5wd0e';
  const ofMaze = second.records.filter(([key]) => key[3] === id);
  const partOf = (name) => ofMaze.find(([[part]]) => part === name);
  const [[headKey, head], [puzzleKey, puzzle]] = [partOf('head'), partOf('puzzle')];
  const log = ofMaze.filter(([[part]]) => part === 'log').flatMap(([, entries]) => entries);
  const MAZE = { options: head.options, storageKey: 'app' };
  const stepBack = [9000, log.at(-2)[1]];

  /** A tab of release 2 that finds its game gone stores all of it again. */
  async function playOnInOldTab() {
    const connection = await writeOldRecords([
      [headKey, { ...head, mark: `${log.length + 1}@9000` }],
      [puzzleKey, puzzle],
      [
        ['log', 'app', 'maze', id, 0],
        [...log, stepBack],
      ],
    ]);
    connection.close();
  }
  const storedLogs = async () => (await collect()).games.map(({ save }) => save.log);

  test('that blocks the upgrade is asked to close, in every new tab, and nothing is lost', async () => {
    await resetStorage();
    const oldTab = await writeOldRecords([]);
    const waiting = await readyGame({ options: { shape: 'hex' }, storageKey: 'app' });
    const playing = await readyGame({ options: { seed: 'meanwhile' }, storageKey: 'app' });
    stepOn(playing, 2);
    expect([waiting, playing].map(errorsOf)).toEqual([['storage-old-tab'], ['storage-old-tab']]);

    for (const [key, value] of ofMaze) await oldTab.put('records', value, key);
    oldTab.close();
    await vi.waitFor(() => expect(waiting.session.log).toEqual(log));
    await vi.waitFor(() => expect(playing.heard.at(-1).type).toBe('storage-recovered'));
    expect(new Set(await storedLogs())).toEqual(new Set([log, playing.session.log]));
  });

  test('that plays on after the upgrade has its moves brought in', async () => {
    await resetStorage(ofMaze);
    expect(await storedLogs()).toEqual([log]);
    await playOnInOldTab();
    expect(await storedLogs()).toEqual([[...log, stepBack]]);
  });

  test('and a new one that play on in one game both keep their moves', async () => {
    await resetStorage(ofMaze);
    const game = await readyGame(MAZE);
    stepOn(game, 2);
    await game.database.writes.flush();
    await playOnInOldTab();
    expect(await storedLogs()).toEqual([game.session.log, [...log, stepBack]]);
  });

  test.each([
    ['only too new for it opens', 1, [[log], 0]],
    ['damaged stays set aside', 2, [[], 1]],
  ])('’s set-aside game that was %s', async (_, byVersion, expected) => {
    const newer = { ...head, version: 2 };
    await resetStorage([
      ...ofMaze,
      [headKey, newer],
      [['aside', 'app', 'maze', id], { byVersion, head: newer, puzzle, log }],
    ]);
    expect([await storedLogs(), (await collect()).unreadable.length]).toEqual(expected);
  });
});

test('a migration that fails leaves the old records for the next attempt', async () => {
  await resetStorage(second.records);
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key[0] === 'head' && key[2] === 'maze')
      throw new DOMException('No room.', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  const stores = new TestDatabase().storesFor('app');
  expect([await stores.games.list(), stores.failure.code]).toEqual([[], 'storage-full']);
  vi.restoreAllMocks();
  await expectGames(stores, second.games);
  expect(stores.failure).toBeUndefined();
});
