import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { randomId } from '../../../src/core/ids.js';
import { parseOptionsOrThrow, puzzleKey } from '../../../src/core/options.js';
import { importWithBestRuns } from '../../../src/player/import-backup.js';
import {
  homeworkOf,
  isOutdated,
  keepHomework,
  puzzlesIn,
  sentFrom,
} from '../../../src/player/packs/homework.js';
import {
  copyOf,
  listPacks,
  portablePart,
  readPack,
  savePack,
} from '../../../src/player/packs/pack.js';
import { keepRun, readRun, UNTOUCHED } from '../../../src/player/packs/work.js';
import { exportBackup } from '../../../src/storage/backup/backup.js';
import { withEdit } from '../../../src/storage/edits.js';
import { openStores } from '../../../src/storage/stores.js';
import { resetStorage, RULES, TestDatabase } from '../support/storage.js';

const FIT = { game: 'disks', options: { difficulty: 'easy', seed: 'a' }, series: { count: '3' } };
const BLANK = { id: 'first', name: '', parts: [FIT], layout: { paper: 'a4' }, edits: {} };

async function newDevice() {
  globalThis.indexedDB = new IDBFactory();
  const database = new TestDatabase();
  await database.warmUp();
  return database.storesFor('app');
}

async function carryBackup(from, to) {
  const [file] = (await exportBackup(from, RULES)).files;
  await importWithBestRuns(to, file);
}

/** A pack's name lists its edits, so a later stage begins with the name of an earlier one. */
async function edit(stores, pack, step) {
  const name = `${pack.name}${step},`;
  await savePack(stores, { ...pack, name, edits: withEdit(pack.edits, randomId()) });
  return name;
}

const latestOf = (names) =>
  [...new Set(names)]
    .filter((name) => !names.some((other) => other !== name && other.startsWith(name)))
    .sort();

beforeEach(() => resetStorage());

test('two devices that swap backups keep each latest stage of a pack, once', async () => {
  const step = fc.tuple(fc.nat(1), fc.constantFrom('edit', 'edit', 'backup'), fc.nat(5));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
      const devices = [await newDevice(), await newDevice()];
      const seen = [[], []];
      for (const [number, [at, action, choice]] of steps.entries()) {
        const packs = (await listPacks(devices[at])).sort((a, b) => a.name.localeCompare(b.name));
        if (action === 'edit') {
          seen[at].push(await edit(devices[at], packs[choice % packs.length] ?? BLANK, number));
        } else {
          await carryBackup(devices[1 - at], devices[at]);
          seen[at].push(...seen[1 - at]);
        }
        const names = (await listPacks(devices[at])).map(({ name }) => name);
        expect(names.sort()).toEqual(latestOf(seen[at]));
      }
    }),
    { numRuns: 20 },
  );
});

test('a copy does not take the place of its original on another device', async () => {
  const [home, school] = [await newDevice(), await newDevice()];
  await edit(home, BLANK, 1);
  await carryBackup(home, school);
  await edit(home, copyOf(await readPack(home, BLANK.id), 'copy'), 2);
  await carryBackup(home, school);
  expect((await listPacks(school)).map(({ name }) => name).sort()).toEqual(['1,', 'copy2,']);
});

test('a copy has new puzzles, but keeps a daily and a generated picture', () => {
  const chosen = [
    { game: 'color', options: { picture: 'fox' } },
    { game: 'color', options: { pattern: 'mandala', size: 'small', seed: 'a' } },
    { game: 'maze', options: { seed: '2027-01-02' }, daily: '2027-01-02' },
  ];
  const [fit, ...others] = copyOf({ ...BLANK, parts: [FIT, ...chosen] }, 'copy').parts;
  expect(fit).toEqual({ ...FIT, options: { ...FIT.options, seed: expect.stringMatching(/../) } });
  expect(others).toEqual(chosen);
});

test('both halves of a pack that a backup has split have its homework, and a copy has none', async () => {
  const [home, school] = [await newDevice(), await newDevice()];
  await edit(home, BLANK, 1);
  const sent = homeworkOf(await readPack(home, BLANK.id), false);
  await keepHomework(home, sent);
  await carryBackup(home, school);
  await edit(home, await readPack(home, BLANK.id), 2);
  await edit(school, await readPack(school, BLANK.id), 3);
  await carryBackup(home, school);
  const halves = await listPacks(school);
  expect(await Promise.all(halves.map((half) => sentFrom(school, half)))).toEqual([[sent], [sent]]);
  expect(await sentFrom(school, copyOf(halves[0], 'copy'))).toEqual([]);
});

test('a homework is outdated by other puzzles in its pack, and not by another name', async () => {
  const stores = await newDevice();
  const sent = homeworkOf(BLANK, true);
  await keepHomework(stores, sent);
  expect(await isOutdated(stores, sent.id)).toBe(false);
  await edit(stores, BLANK, 1);
  expect(await isOutdated(stores, sent.id)).toBe(false);
  await edit(stores, { ...BLANK, parts: [FIT, FIT] }, 2);
  expect(await isOutdated(stores, sent.id)).toBe(true);
});

test('a backup brings homework and hand-ins, and the run that has come further', async () => {
  const [home, school] = [await newDevice(), await newDevice()];
  await home.homework.put('sent', { name: 'Week 1' });
  await home.handIns.put('back', { name: 'Ada' });
  const far = { ...UNTOUCHED, percent: 50, log: [[0, 1]] };
  await keepRun(home, 'ada', 0, far);
  await keepRun(school, 'ada', 0, UNTOUCHED);
  await carryBackup(school, home);
  await carryBackup(home, school);
  for (const stores of [home, school]) expect(await readRun(stores, 'ada', 0)).toEqual(far);
  expect(await school.homework.get('sent')).toEqual({ name: 'Week 1' });
  expect(await school.handIns.get('back')).toEqual({ name: 'Ada' });
});

test.each([
  null,
  { ...BLANK, name: 7 },
  { ...BLANK, layout: { paper: 'toString' } },
  { ...BLANK, parts: [{ game: 'chess', options: {} }] },
  { ...BLANK, parts: [{ ...FIT, series: { count: 3 } }] },
])('a pack that cannot be read is not listed, and stays stored: %#', async (value) => {
  const stores = openStores('');
  await stores.packs.put('odd', value);
  await savePack(stores, BLANK);
  expect((await listPacks(stores)).map(({ id }) => id)).toEqual([BLANK.id]);
  expect(await stores.packs.get('odd')).toEqual(value);
});

test('a part travels with its own picture, and without its choices for paper', () => {
  const options = { picture: 'own-1', mode: 'guided' };
  const part = { game: 'color', options, printing: { cellSize: 'large' }, key: 'k', copy: 'p1_x' };
  expect(portablePart(part)).toEqual({ game: 'color', options: { ...options, picture: 'p1_x' } });
});

test('every version of a set of Fit has puzzles of its own, with complete options', async () => {
  const homework = homeworkOf({ ...BLANK, parts: [FIT] }, true);
  const sets = await Promise.all([0, 1, 2].map((version) => puzzlesIn(homework, version)));
  const puzzles = sets.flat();
  expect(puzzles[0].options).toEqual({ mode: 'fit', ...FIT.options });
  expect(new Set(puzzles.map(({ options }) => puzzleKey(options))).size).toBe(9);
  const { parsers } = await puzzles[0].game.loadDefinition(openStores(''));
  for (const { options } of puzzles) expect(parseOptionsOrThrow(parsers, options)).toEqual(options);
});
