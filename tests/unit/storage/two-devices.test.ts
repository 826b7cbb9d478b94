// Two devices that swap backups, against a model in which no work disappears.
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { randomId } from '../../../src/core/ids.js';
import { packRun } from '../../../src/core/pack-run.js';
import { gameById } from '../../../src/games/registry.js';
import { PictureLibrary } from '../../../src/pictures/library.js';
import { listDrawings, saveDrawing } from '../../../src/player/drawings.js';
import { importWithBestRuns } from '../../../src/player/import-backup.js';
import { puzzleId } from '../../../src/player/puzzle-id.js';
import { keepBestRun, readBestRun } from '../../../src/player/races.js';
import { listUnderway } from '../../../src/player/underway.js';
import { exportBackup } from '../../../src/storage/backup/backup.js';
import { withEdit } from '../../../src/storage/edits.js';
import { pictureOf } from '../color/paintings.js';
import { boardFor } from '../player/support.js';
import { act, readyGame, settle } from '../support/games.js';
import { startSession } from '../support/sessions.js';
import { openTab, resetStorage, RULES, TestDatabase, writeOldRecords } from '../support/storage.js';

const maze = gameById('maze');
const [mazeRules] = RULES;
const MAZE = { shape: 'square', algorithm: 'kruskal', seed: 'race', columns: 3, rows: 3 };
const RACE_ID = puzzleId(maze, mazeRules.options(MAZE));

/** A finished run whose first step comes after some `seconds`. */
function runOf(seconds, isAssisted = false) {
  const { session, wait } = startSession(mazeRules, MAZE);
  if (isAssisted) session.act('assist');
  const walk = (visited) => {
    for (let cell = 0; cell < 9 && !session.outcome; cell++) {
      if (visited.includes(cell) || !session.act(cell)) continue;
      if (session.log.length === 1 + Number(isAssisted)) wait(1000 * seconds);
      walk([...visited, cell]);
      if (!session.outcome) session.act(visited.at(-1));
    }
  };
  walk([0]);
  expect(session.outcome).toBeTruthy();
  return session;
}

/** Lower is better. */
const rankOf = ({ isAssisted, elapsedMs }) => (isAssisted ? 1e6 : 0) + elapsedMs;

/** A drawing's name lists its strokes, so a version that has gone on from another begins with its name. */
const furthest = (names) =>
  [...new Set(names)]
    .filter((name) => !names.some((other) => other !== name && other.startsWith(name)))
    .sort();

/** Likewise, a game that has gone on from another begins with its text. */
const gameText = ({ puzzle, log }) => [puzzle.seed, ...log.map(String), ''].join(';');

class Device {
  /** The model: every version of a drawing or a game that has been here, and the rank of the best run. */
  versions = [];
  stages = [];
  bestRank = Infinity;

  static async create() {
    globalThis.indexedDB = new IDBFactory();
    const database = new TestDatabase();
    await database.warmUp();
    return Object.assign(new Device(), { database, stores: database.storesFor('app') });
  }

  async draw(stroke, { id, picture, edits }) {
    const name = `${picture.name}${stroke},`;
    const drawing = { id, picture: { ...picture, name }, edits: withEdit(edits, randomId()) };
    await saveDrawing(this.stores, drawing);
    this.versions.push(name);
  }

  /** Takes a step in a maze that is too large to finish. */
  async step(seed, choice) {
    const options = { size: '10', seed };
    const game = await readyGame({ options, storageKey: 'app', database: this.database });
    game.dispatch({ type: 'resume' });
    vi.advanceTimersByTime(1 + choice);
    const { layout, player } = game.session.state;
    const links = layout.links(player);
    expect(act(game, links[choice % links.length])).toBe(true);
    game.dispatch({ type: 'pause' });
    await settle(game);
    game.loader.setWatching(false);
    this.stages.push(gameText(game.session));
  }

  async finish(run) {
    await keepBestRun(this.stores, maze, run.save());
    this.bestRank = Math.min(this.bestRank, rankOf(run));
  }

  async export() {
    const [file] = (await exportBackup(this.stores, RULES)).files;
    return {
      file,
      versions: [...this.versions],
      stages: [...this.stages],
      bestRank: this.bestRank,
    };
  }

  import({ file, versions, stages, bestRank }) {
    this.stages.push(...stages);
    this.versions.push(...versions);
    this.bestRank = Math.min(this.bestRank, bestRank);
    return importWithBestRuns(this.stores, file);
  }

  async expectAllWork() {
    const names = (await listDrawings(this.stores)).map(({ picture }) => picture.name);
    expect(names.sort()).toEqual(furthest(this.versions));
    const { games } = this.stores;
    const saves = await Promise.all(
      (await games.list('maze')).map(({ id }) => games.readSave('maze', id)),
    );
    expect(furthest(saves.map(gameText))).toEqual(furthest(this.stages));
    // Two games that were begun apart may have the same first move.
    const texts = saves.filter(({ log }) => log.length > 1).map(gameText);
    expect(new Set(texts).size).toBe(texts.length);
    const best = await readBestRun(this.stores, maze, RACE_ID);
    expect(best ? rankOf(best.session) : Infinity).toBe(this.bestRank);
  }
}

const blank = () => ({ id: randomId(), picture: { ...pictureOf(['1.']), name: '' }, edits: {} });

const STEPS = {
  begin: (device, { stroke }) => device.draw(stroke, blank()),
  async draw(device, { stroke, choice }) {
    const drawings = await listDrawings(device.stores);
    drawings.sort((a, b) => a.picture.name.localeCompare(b.picture.name));
    await device.draw(stroke, drawings[choice % drawings.length] ?? blank());
  },
  step: (device, { choice }) => device.step(choice % 4 ? 'a' : 'b', choice),
  async resume(device, { choice }) {
    const games = await device.stores.games.list('maze');
    const game = games[choice % games.length];
    if (game) await device.stores.games.bringForward(game);
    await device.step(game?.options.seed ?? 'a', choice);
  },
  finish: (device, { choice }) => device.finish(runOf(1 + choice, choice % 3 === 0)),
  export: async (device, { backups }) => backups.push(await device.export()),
  import: (device, { backups, choice }) =>
    backups.length > 0 && device.import(backups[choice % backups.length]),
  takeFromOther: async (device, { other }) => device.import(await other.export()),
};

const steps = fc.array(
  fc.tuple(
    fc.nat(1),
    fc.constantFrom('draw', 'draw', 'step', 'takeFromOther', ...Object.keys(STEPS)),
    fc.nat(23),
  ),
  { minLength: 20, maxLength: 30 },
);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'], now: new Date('2026-06-10T12:00Z') });
  return resetStorage();
});
afterEach(() => vi.useRealTimers());

test('whatever the order, each drawing, each game and the best run are kept, and kept once', async () => {
  const property = fc.asyncProperty(steps, async (run) => {
    await resetStorage();
    const devices = [await Device.create(), await Device.create()];
    const backups = [];
    for (const [stroke, [index, name, choice]] of run.entries()) {
      await STEPS[name](devices[index], { stroke, choice, backups, other: devices[1 - index] });
      await devices[index].expectAllWork();
    }
    for (const round of [1, 2]) {
      for (const [index, device] of devices.entries()) {
        const { itemCount, gameCount } = await device.import(await devices[1 - index].export());
        if (round === 2) expect([itemCount, gameCount]).toEqual([0, 0]);
        await device.expectAllWork();
      }
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

test('a game that has gone two ways is two games, however often backups are swapped', async () => {
  const devices = [await Device.create(), await Device.create()];
  await devices[0].step('a', 0);
  await devices[1].import(await devices[0].export());
  for (const [index, device] of devices.entries()) await device.step('a', index);
  for (const index of [0, 1, 0, 1]) await devices[index].import(await devices[1 - index].export());
  for (const { stores } of devices) expect(await stores.games.list('maze')).toHaveLength(2);
});

test('a drawing from version 2 gives way only to a version that has gone on from it', async () => {
  const devices = [await Device.create(), await Device.create(), await Device.create()];
  const [first, second, third] = devices;
  const old = (name) => ({ ...blank().picture, cells: [0, 0], name });
  await first.stores.drawings.put('cat', old('a,'));
  await second.stores.drawings.put('cat', old('a,'));
  await third.stores.drawings.put('cat', old('b,'));
  for (const [index, name] of ['a,', 'a,', 'b,'].entries()) devices[index].versions.push(name);
  await first.draw('c', (await listDrawings(first.stores))[0]);
  for (const device of [...devices, ...devices]) {
    for (const other of devices) await device.import(await other.export());
    await device.expectAllWork();
    expect(await device.stores.drawings.list()).toHaveLength(2);
  }
});

test.each([
  [10, 25],
  [25, 10],
])('with %i s on record, an old tab’s run of %i s leaves 10 s', async (own, old) => {
  await resetStorage([]);
  await keepBestRun(openTab(), maze, runOf(own).save());
  const value = { packed: await packRun(runOf(old)) };
  const item = { kind: 'best', id: RACE_ID, updatedAt: Date.now() + 1000, value };
  (await writeOldRecords([[['item', 'app', 'best', RACE_ID], item]])).close();
  expect((await readBestRun(openTab(), maze, RACE_ID)).session.elapsedMs).toBe(10_000);
});

test('an import counts a run only if it is the better one', async () => {
  const [slow, fast] = [await Device.create(), await Device.create()];
  await slow.finish(runOf(25));
  await fast.finish(runOf(10));
  expect((await fast.import(await slow.export())).itemCount).toBe(0);
  expect((await slow.import(await fast.export())).itemCount).toBe(1);
});

test('the first opening of a daily puzzle stands', async () => {
  const stores = openTab();
  for (const updatedAt of [2, 1, 3]) {
    const items = [{ kind: 'daily', id: 'day', updatedAt, value: updatedAt }];
    const backup = { app: 'playtags', version: 2, games: [], results: [], items };
    await importWithBestRuns(stores, new Blob([JSON.stringify(backup)]));
  }
  expect(await stores.openings.get('day')).toBe(1);
});

test('where both devices have moves in Rainbow, each game is listed and opens', async () => {
  const link = '#/color?picture=rainbow';
  const playOn = async (count) => {
    const device = await Device.create();
    const board = await boardFor('color', device.database);
    await board.follow(link);
    const { cells } = board.game.session.puzzle.picture;
    for (const [cell, color] of cells.entries())
      if (board.game.session.log.length < count) {
        vi.advanceTimersByTime(count);
        act(board.game, [cell, color]);
      }
    return device;
  };
  const backup = await (await playOn(3)).export();
  const device = await playOn(2);
  await device.import(backup);

  const moveCounts = [];
  for (const { summary } of await listUnderway(device.stores)) {
    await device.stores.games.bringForward(summary);
    const board = await boardFor('color');
    await board.follow(link);
    moveCounts.push(board.game.session.log.length);
  }
  expect(moveCounts).toEqual([3, 2]);
});

test('an imported picture points to the drawing that it was played from', async () => {
  const [here, there] = [await Device.create(), await Device.create()];
  const drawing = blank();
  await here.draw('a', drawing);
  await there.draw('b', drawing);
  const [{ picture }] = await listDrawings(there.stores);
  await new PictureLibrary(there.stores).keepDrawing(drawing.id, picture);
  await here.import(await there.export());
  const [{ drawingId }] = await new PictureLibrary(here.stores).listOwn();
  expect(await here.stores.drawings.get(drawingId)).toMatchObject({ name: 'b,' });
});
