import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Emitter } from '../../../src/core/emitter.js';
import { Session } from '../../../src/core/session.js';
import { rules } from '../../../src/games/color/rules/rules.js';
import { openStores } from '../../../src/storage/stores.js';
import { WriteQueue } from '../../../src/storage/write-queue.js';
import { merge } from '../support/backups.js';
import { readFixture } from '../support/fixtures.js';
import { errorsOf, readyGame, settle, stepOn } from '../support/games.js';
import { changeRecords, everything, openTab, resetStorage } from '../support/storage.js';

const STORED = { options: { size: '9' }, storageKey: 'app' };
const backup = readFixture('backup');
const [RESULT] = backup.results;

const nextEvent = (emitter) => new Promise((resolve) => emitter.subscribe(resolve));

beforeEach(() => resetStorage());
afterEach(() => vi.restoreAllMocks());

test('a key has one set of stores, and without a key each set is on its own', async () => {
  expect(openStores('app')).toBe(openStores('app'));
  const open = vi.spyOn(indexedDB, 'open');
  const [first, second] = [openStores(undefined), openStores(undefined)];
  await first.drawings.put('cat', 'lines');
  expect([first.drawings.get('cat'), await second.drawings.list()]).toEqual(['lines', []]);
  expect(open).not.toHaveBeenCalled();
});

describe('games', () => {
  test('a failure is told once, and nothing is lost when it is over', async () => {
    const game = await readyGame(STORED);
    game.database.isFull = true;
    for (let round = 0; round < 3; round++) {
      stepOn(game);
      await settle(game);
    }
    expect(errorsOf(game)).toEqual(['storage-full']);
    expect(await game.stores.games.list()).toMatchObject([{ isUnderway: true }]);

    game.database.isFull = false;
    await settle(game);
    expect(game.heard.at(-1).type).toBe('storage-recovered');
    expect((await readyGame(STORED)).session.log).toEqual(game.session.log);
  });

  test('a new tag goes on with a game that storage has refused, and tells of the failure', async () => {
    const first = await readyGame(STORED);
    first.database.isFull = true;
    stepOn(first, 2);
    const second = await readyGame({ ...STORED, database: first.database });
    stepOn(second);
    expect([first.session.log.length, errorsOf(second)]).toEqual([2, ['storage-full']]);

    first.database.isFull = false;
    await settle(second);
    expect(await openTab().games.list()).toMatchObject([
      { id: first.session.id, mark: expect.stringMatching(/^3@/) },
    ]);
  });

  test('starting over removes the game that was given up, and no other', async () => {
    const game = await readyGame(STORED);
    stepOn(game);
    const { id } = game.session;
    await game.loader.open({ seed: 'other' });
    stepOn(game);
    await settle(game);
    game.dispatch({ type: 'start-over' });
    const ids = (await game.stores.games.list()).map((summary) => summary.id);
    expect(ids).toEqual([game.session.id, id]);
  });

  test('a restart puts the same puzzle, with a new id, in place of the game', async () => {
    const game = await readyGame(STORED);
    stepOn(game);
    await settle(game);
    const { id, options } = game.session;
    game.dispatch({ type: 'restart' });
    expect(game.session.id).not.toBe(id);
    expect(await game.stores.games.list()).toMatchObject([
      { id: game.session.id, options, mark: '0@0' },
    ]);
  });

  test('a damaged game is set aside whole, once, and another opens', async () => {
    const first = await readyGame(STORED);
    stepOn(first);
    await settle(first);
    const { id, log } = first.session;
    await changeRecords((records) => records.put({ shape: 'star' }, ['puzzle', 'app', 'maze', id]));
    const [second, third] = [await readyGame(STORED), await readyGame(STORED)];
    expect([second.status, errorsOf(second), errorsOf(third)]).toEqual([
      'ready',
      ['save-set-aside'],
      [],
    ]);
    expect(await third.stores.games.listUnreadable()).toMatchObject([
      { game: 'maze', id, puzzle: { shape: 'star' }, log },
    ]);
  });

  test('a move in another tab is heard', async () => {
    const { games } = openTab();
    await games.list();
    const game = await readyGame(STORED);
    await settle(game);
    stepOn(game);
    await nextEvent(games.changes);
    expect(await games.list()).toMatchObject([{ isUnderway: true }]);
  });
});

describe('an own picture', () => {
  const { save } = backup.games.find(({ save }) => save.puzzle.id?.startsWith('own-'));
  const { id, picture } = save.puzzle;
  const puzzleIn = async ({ games }, gameId = save.id) =>
    (await games.readSave('color', gameId)).puzzle;
  const withGames = (...saves) =>
    merge({ ...backup, games: saves.map((save) => ({ updatedAt: 1, save })) });

  test('is stored once for all its games, which follow a new name', async () => {
    await withGames(save, { ...save, id: 'second' });
    expect(JSON.stringify(await everything()).match(/"cells"/g)).toHaveLength(1);
    const stores = openTab();
    await stores.pictures.put(id, { picture: { ...picture, name: 'Renamed' } });
    expect((await puzzleIn(stores, 'second')).picture).toEqual({ ...picture, name: 'Renamed' });
  });

  test('can be removed with no harm to a game that points to it', async () => {
    await withGames(save);
    const stores = openTab();
    await stores.pictures.remove(id);
    expect([await stores.pictures.list(), await puzzleIn(stores)]).toEqual([[], save.puzzle]);
  });

  test('can be removed in the same write that stores a new game of it', async () => {
    await withGames(save, { ...save, id: 'second' });
    const stores = openTab();
    // This id comes first among the keys, where a search for games to release has already been.
    const session = Session.restore(rules, { ...save, id: '0' }, () => 0);
    stores.games.save(session, () => undefined);
    await stores.pictures.remove(id);
    expect(await puzzleIn(openTab(), '0')).toEqual(save.puzzle);
  });

  test('does not stand in for another picture with its id', async () => {
    const puzzle = { ...save.puzzle, picture: { ...picture, cells: picture.cells.map(() => 0) } };
    await withGames(save, { ...save, id: 'second', puzzle, log: [] });
    expect(await puzzleIn(openTab(), 'second')).toEqual(puzzle);
  });
});

describe('results', () => {
  async function storedResults() {
    const { results } = openTab();
    await results.ready;
    return results.all;
  }

  test('edits show at once, and are stored in their order', async () => {
    const { results } = openTab();
    results.add(RESULT, { ...RESULT, id: 'second' });
    results.remove(() => true);
    results.add({ ...RESULT, id: 'third' });
    expect(results.all.map(({ id }) => id)).toEqual(['third']);
    await results.whenSettled();
    expect(await storedResults()).toEqual(results.all);
  });

  test('one waits in memory while storage is full', async () => {
    const { results, database } = openTab();
    database.isFull = true;
    results.add(RESULT);
    await results.whenSettled();
    expect([results.all, await storedResults()]).toEqual([[RESULT], []]);
    database.isFull = false;
    await results.whenSettled();
    expect(await storedResults()).toEqual([RESULT]);
  });

  test('one from another tab arrives by itself', async () => {
    const { results } = openTab();
    await results.ready;
    openTab().results.add(RESULT);
    await nextEvent(results.changes);
    expect(results.all).toEqual([RESULT]);
  });
});

describe('a collection', () => {
  const idsIn = async (collection) => (await collection.list()).map(({ id }) => id);

  test('lists the latest first, and tells other tabs of a change', async () => {
    const [{ drawings }, other] = [openTab(), openTab()];
    const clock = vi.spyOn(Date, 'now');
    for (const [time, id] of ['b', 'c', 'a'].entries()) {
      clock.mockReturnValue(time);
      await drawings.put(id, id.toUpperCase());
    }
    expect([await idsIn(other.drawings), await idsIn(other.palettes)]).toEqual([
      ['a', 'c', 'b'],
      [],
    ]);
    await Promise.all([nextEvent(other.drawings.changes), drawings.remove('c')]);
    expect([await other.drawings.get('c'), await other.drawings.get('a')]).toEqual([
      undefined,
      'A',
    ]);
  });

  test('keeps an item in memory, and says why, until there is room', async () => {
    const { drawings, database } = openTab();
    database.isFull = true;
    await drawings.put('cat', 'lines');
    expect([await idsIn(drawings), database.failure.code]).toEqual([['cat'], 'storage-full']);
    database.isFull = false;
    await database.writes.flush();
    expect([await idsIn(openTab().drawings), database.failure]).toEqual([['cat'], undefined]);
  });
});

describe('a listener that throws', () => {
  const fault = new Error('A fault in the page.');
  const fail = () => {
    throw fault;
  };

  /** Gives the list of errors that would reach the page as uncaught. */
  function catchUncaught() {
    const errors = [];
    const queue = queueMicrotask;
    vi.spyOn(globalThis, 'queueMicrotask').mockImplementation((task) =>
      queue(() => {
        try {
          task();
        } catch (error) {
          errors.push(error);
        }
      }),
    );
    return errors;
  }

  test('is reported, and the other listeners still hear', async () => {
    const [uncaught, heard, emitter] = [catchUncaught(), vi.fn(), new Emitter()];
    for (const listener of [fail, heard]) emitter.subscribe(listener);
    emitter.emit('news');
    await Promise.resolve();
    expect([heard.mock.calls, uncaught]).toEqual([[['news']], [fault]]);
  });

  test('does not stop the write queue', async () => {
    const uncaught = catchUncaught();
    const queue = new WriteQueue((work) => work(), fail);
    const write = vi.fn(async () => fail);
    for (let round = 0; round < 2; round++) {
      queue.add({ write });
      await queue.flush();
    }
    expect([write.mock.calls.length, uncaught]).toEqual([2, Array(4).fill(fault)]);
  });

  test('on hearing that storage is full does not stop a game being saved', async () => {
    const uncaught = catchUncaught();
    const game = await readyGame(STORED);
    game.changes.subscribe(({ type }) => type === 'error' && fail());
    for (const isFull of [true, false]) {
      game.database.isFull = isFull;
      stepOn(game);
      await settle(game);
    }
    expect([(await readyGame(STORED)).session.log.length, uncaught]).toEqual([2, [fault]]);
  });
});
