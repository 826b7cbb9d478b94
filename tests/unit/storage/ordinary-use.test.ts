import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Session } from '../../../src/core/session.js';
import { isDone } from '../../../src/games/color/rules/painting.js';
import { createDefinition as disks } from '../../../src/games/disks/definition.js';
import { timeLeftMs } from '../../../src/games/disks/rules/rules.js';
import { collectBackup } from '../../../src/storage/backup/collect.js';
import { DATABASE_VERSION } from '../../../src/storage/connect.js';
import { GameRecords } from '../../../src/storage/game-records.js';
import { readFixture } from '../support/fixtures.js';
import {
  act,
  errorsOf,
  readyGame,
  settle,
  startColoring,
  startGame,
  stepOn,
} from '../support/games.js';
import { changeRecords, everything, importGames, resetStorage, RULES } from '../support/storage.js';

const MAZE = { options: { size: '5', seed: 'guest' }, storageKey: 'app' };
const ANY_MAZE = { storageKey: 'app' };
const SQUARE = {
  name: 'Mine',
  columns: 2,
  rows: 2,
  palette: [
    { label: '1', color: '#ff0000' },
    { label: '2', color: '#0000ff' },
  ],
  cells: [0, 0, 1, 1],
};

const resultsOf = (game) => game.heard.flatMap(({ result }) => result ?? []);
const backupOf = (game) => collectBackup(game.stores, RULES);

async function coloring(options = {}) {
  const game = startColoring({ options, storageKey: 'app' });
  await settle(game);
  return game;
}

async function fillFirst(game, count = 1) {
  const { cells } = game.session.puzzle.picture;
  const open = [...cells.keys()].filter((cell) => !isDone(game.session.state, cell));
  for (const cell of open.slice(0, count)) act(game, [cell, cells[cell]]);
  await settle(game);
}

beforeEach(() => resetStorage());
afterEach(() => vi.useRealTimers());

describe('the clock', () => {
  test.each([
    ['a crash', () => undefined, 5000],
    ['a page that closes', (game) => game.suspend(), 5400],
  ])('is kept through %s, and so is the disk allowance', async (_, leave, keptMs) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const settings = { definition: disks(), options: { 'time-limit': '10' }, storageKey: 'app' };
    const game = await readyGame(settings);
    act(game, [200, 150]);
    await settle(game);
    vi.advanceTimersByTime(5400);
    leave(game);
    // A write that has to read first does not outlive the page.
    game.database.isClosed = true;
    await vi.advanceTimersByTimeAsync(0);

    const { state, elapsedMs } = (await readyGame(settings)).session;
    expect([elapsedMs, timeLeftMs(state, elapsedMs)]).toEqual([keptMs, 9900 - keptMs]);
  });

  test('of the device may be set back, and the last game played still opens', async () => {
    const game = await coloring({ picture: 'fox' });
    await fillFirst(game);
    vi.setSystemTime(Date.now() - 86_400_000);
    await game.loader.open({ picture: 'owl' });
    await fillFirst(game);
    expect((await game.stores.games.list()).map(({ options }) => options.picture)).toEqual([
      'owl',
      'fox',
    ]);
    expect((await coloring()).session.options.picture).toBe('owl');
  });
});

describe('a page that closes while moves are being written', () => {
  const close = (game) => {
    game.suspend();
    game.database.isClosed = true;
  };

  test.each([0, 2])('loses none of them, after %i stored moves', async (storedCount) => {
    const game = await readyGame(MAZE);
    stepOn(game, storedCount);
    await settle(game);
    stepOn(game, 3);
    close(game);

    const next = await readyGame(MAZE);
    expect(next.session.log).toEqual(game.session.log);
    stepOn(next);
    await settle(next);
    const last = await readyGame(MAZE);
    expect([last.session.id, last.session.log]).toEqual([game.session.id, next.session.log]);
    expect([...errorsOf(next), ...errorsOf(last)]).toEqual([]);
  });

  test('adds none to a game that another tab has taken another way', async () => {
    const game = await coloring({ picture: 'fox' });
    await fillFirst(game);
    const other = await coloring({ picture: 'fox' });
    const { cells } = game.session.puzzle.picture;
    act(other, [cells.length - 1, cells.at(-1)]);
    await settle(other);
    for (const cell of [1, 2, 3]) act(game, [cell, cells[cell]]);
    close(game);
    expect((await coloring({ picture: 'fox' })).session.log).toEqual(other.session.log);
  });
});

describe('an import', () => {
  test.each([
    ['opens it', (game) => game.loader.open({ picture: 'rainbow' })],
    ['looks at storage', (game) => game.loader.checkOtherTabs()],
  ])('is not hidden by an untouched game that %s', async (_, follow) => {
    const first = await coloring();
    await fillFirst(first, 20);
    const backup = await backupOf(first);
    await resetStorage();

    const second = await coloring();
    await importGames(second.stores, backup);
    second.dispatch({ type: 'set-view', changes: { selected: 1 } });
    await settle(second);
    await follow(second);
    await vi.waitFor(() => expect(second.session.score).toBe(20));
    expect(errorsOf(second)).toEqual([]);
  });

  test('does not bring back a game that has ended, even with no result stored', async () => {
    const game = await readyGame(MAZE);
    stepOn(game, 2);
    const backup = await backupOf(game);
    stepOn(game, Infinity);
    await settle(game);
    game.dispatch({ type: 'start-over' });
    expect(await importGames(game.stores, backup)).toMatchObject({ gameCount: 0 });
  });

  test('of a game’s result leaves the copy that is still under way a result of its own', async () => {
    const game = await readyGame(MAZE);
    stepOn(game, 2);
    const result = { ...readFixture('backup').results[0], id: game.session.id };
    await importGames(game.stores, { results: [result] });
    stepOn(game);
    await settle(game);
    stepOn(game, Infinity);
    expect(resultsOf(game)[0].id).not.toBe(result.id);
    expect(await game.stores.games.list()).toHaveLength(1);
  });
});

test.each(['', 'app'])(
  'an old save that is finished again has a new result, with the key "%s"',
  async (storageKey) => {
    const game = await readyGame({ ...MAZE, storageKey });
    stepOn(game, 2);
    const saved = game.session.save();
    stepOn(game, Infinity);
    game.loader.restore(saved, { options: MAZE.options, storageKey });
    stepOn(game, Infinity);
    expect(new Set(resultsOf(game).map(({ id }) => id)).size).toBe(2);
  },
);

test('an ending and its result are one transaction, which lists nothing', async () => {
  const game = await readyGame(MAZE);
  game.changes.subscribe(({ result }) => result && game.stores.results.add(result));
  stepOn(game, 7);
  await settle(game);

  const transact = vi.spyOn(game.database, 'transact');
  const lists = ['getAll', 'getAllKeys'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
  stepOn(game);
  await game.database.writes.flush();
  expect([transact, ...lists].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  vi.restoreAllMocks();
  expect((await backupOf(game)).results).toHaveLength(1);
  expect((await readyGame(MAZE)).status).toBe('ended');
});

test('a tab yields to a newer version of the database, and says that it cannot save', async () => {
  const game = await readyGame(MAZE);
  await settle(game);
  (await openDB('playtags', DATABASE_VERSION + 1)).close();
  stepOn(game, 2);
  expect(await game.stores.hasUnsaved()).toBe(true);
  expect([game.session.state.steps, errorsOf(game)]).toEqual([2, ['storage-outdated']]);
});

test('with storage full, a backup has every picture of this visit', async () => {
  const game = await coloring({ picture: 'fox' });
  game.database.isFull = true;
  await fillFirst(game, 2);
  await game.loader.open({ picture: 'owl' });
  await fillFirst(game, 3);
  const { games } = await backupOf(game);
  game.database.isClosed = true;
  expect(Object.fromEntries(games.map(({ save }) => [save.puzzle.id, save.log.length]))).toEqual({
    fox: 2,
    owl: 3,
  });
});

describe('an own picture that is open in a second tab', () => {
  async function inTwoTabs() {
    const first = await coloring();
    await first.loader.open({ picture: SQUARE });
    await fillFirst(first);
    return [first, await coloring()];
  }

  test('stays deleted, and that tab says so', async () => {
    const [first, second] = await inTwoTabs();
    const { id } = first.session.puzzle;
    await first.loader.open({ picture: 'fox' });
    await first.pictures.remove(id);
    await fillFirst(second);
    await vi.waitFor(() => expect(second.session.puzzle.id).toBe('fox'));
    expect(errorsOf(second)).toEqual(['deleted-elsewhere']);
    expect(JSON.stringify(await everything())).not.toContain(SQUARE.name);
  });

  test('is stored again if it was the browser that cleared storage', async () => {
    const [, second] = await inTwoTabs();
    await changeRecords((records) => records.clear());
    await fillFirst(second);
    await vi.waitFor(async () => expect((await backupOf(second)).games).toHaveLength(1));
    expect([second.session.score, errorsOf(second)]).toEqual([2, []]);
  });
});

test('a finished Free picture can be taken up again, and no other can', async () => {
  for (const mode of ['guided', 'free']) {
    const game = await coloring();
    await game.loader.open({ picture: SQUARE, mode });
    await fillFirst(game, 4);
    expect(game.dispatch({ type: 'reopen' })).toBe(mode === 'free');
  }
  const game = await coloring();
  expect([game.session.state.remaining, act(game, [0, 1]), act(game, 'undo')]).toEqual([
    1,
    true,
    true,
  ]);
});

describe('a game is assisted', () => {
  test('if its save shows the path, also after the path is hidden again', () => {
    const game = startGame({ options: MAZE.options });
    game.loader.restore(
      { ...game.session.save(), view: { path: true } },
      { options: MAZE.options, storageKey: '' },
    );
    game.dispatch({ type: 'set-view', changes: { path: false } });
    expect(Session.restore(game.session.rules, game.session.save(), () => 0).isAssisted).toBe(true);
  });

  test('if it is in Auto mode, whatever its log says', async () => {
    const game = await coloring({ mode: 'auto' });
    await fillFirst(game);
    const saved = game.session.save();
    saved.log = saved.log.filter(([, action]) => action !== 'assist');
    expect(Session.restore(game.session.rules, saved, () => 0).isAssisted).toBe(true);
  });

  test('in a contest whose path an earlier visit saw, and not in another maze', async () => {
    const first = await readyGame(MAZE);
    first.dispatch({ type: 'set-view', changes: { path: true } });
    await first.loader.open({ seed: 'other' });
    await settle(first);

    const later = await readyGame(ANY_MAZE);
    later.setContest(MAZE.options);
    await settle(later);
    expect(later.session.isAssisted).toBe(false);
    await later.loader.open(MAZE.options);
    await settle(later);
    expect([later.session.isAssisted, later.session.view.path]).toEqual([true, false]);
  });
});

test('a list has the time that has passed since the last move, as the game has', async () => {
  const game = await readyGame(MAZE);
  stepOn(game);
  await settle(game);
  game.stores.games.saveClock(game.session.copy({ elapsedMs: 63_000 }));
  await settle(game);
  const [{ elapsedMs }] = await game.stores.games.list();
  expect([elapsedMs, (await readyGame(MAZE)).session.elapsedMs]).toEqual([63_000, 63_000]);
});

describe('a long game', () => {
  test('keeps its log in few records, whichever tab has compacted it', async () => {
    const [game, onlooker] = [await readyGame(MAZE), startGame(ANY_MAZE)];
    for (let move = 0; move < 400; move++) {
      act(game, move % 2 ? 0 : 1);
      await game.database.writes.flush();
      if (move % 63 === 0) await onlooker.loader.open(MAZE.options).then(() => settle(onlooker));
    }
    const logRecords = (await everything()).filter(({ key }) => key[0] === 'log');
    expect(logRecords.length).toBeLessThanOrEqual(64);
    expect((await readyGame(MAZE)).session.log).toEqual(game.session.log);
    expect(game.session.log).toHaveLength(400);
  });

  test('opens without a look at the other games', async () => {
    const game = await readyGame(MAZE);
    stepOn(game);
    await settle(game);
    const list = vi.spyOn(GameRecords.prototype, 'list');
    expect((await readyGame(ANY_MAZE)).session.id).toBe(game.session.id);
    expect(list).not.toHaveBeenCalled();
    list.mockRestore();
  });
});
