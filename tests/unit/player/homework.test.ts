import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { addressOf } from '../../../src/player/links.js';
import { isHandIn } from '../../../src/player/packs/hand-in.js';
import {
  homeworkLink,
  homeworkOf,
  keepHomework,
  puzzlesIn,
  readHomeworkLink,
} from '../../../src/player/packs/homework.js';
import {
  MOST_SUSPEND_LETTERS,
  packRuns,
  scoreOf,
  unpackRuns,
} from '../../../src/player/packs/work-report.js';
import { homeworkUnderway } from '../../../src/player/packs/work-underway.js';
import {
  beginWork,
  keepRun,
  listWork,
  removeWork,
  summaryOf,
  UNTOUCHED,
} from '../../../src/player/packs/work.js';
import { collect, merge } from '../support/backups.js';
import { readFixture } from '../support/fixtures.js';
import { openTab, resetStorage } from '../support/storage.js';

const mazes = (count, options = {}) => ({
  game: 'maze',
  options: { size: '5x5', seed: 'a', ...options },
  series: { count: String(count) },
});
const homeworkWith = (parts, name = 'Week 3') => homeworkOf({ id: 'pack', name, parts }, true);
const HOMEWORK = homeworkWith([mazes(2)]);

const read = (link) => readHomeworkLink(addressOf(link).query);

/** Its moves do not repeat, and so they pack badly. */
function longRun(length, rest = {}) {
  const random = seededRandom(String(length));
  const log = Array.from({ length }, (_, at) => [at, random(5000)]);
  return { ...UNTOUCHED, log, elapsedMs: 61_000, ...rest };
}
const actionsOf = ({ log }) => log.map(([, action]) => action);

describe('a homework’s link', () => {
  test('gives the same homework, whatever its name', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), async (name) => {
        const homework = homeworkWith([mazes(2)], name);
        expect(await read(await homeworkLink(homework))).toEqual(homework);
      }),
      { numRuns: 20, seed: 1 },
    ));

  test('survives a line break and a full stop, and is refused when cut', async () => {
    const link = await homeworkLink(HOMEWORK);
    expect(await read(`${link.slice(0, 70)}%0A${link.slice(70)}.`)).toEqual(HOMEWORK);
    for (const broken of [link.slice(0, -6), '#/homework', '#/homework?pack=h1_AAAA'])
      await expect(read(broken)).rejects.toMatchObject({ code: 'damaged-link' });
  });

  test('is the same after a change that concerns only paper', () => {
    expect(homeworkWith([{ ...mazes(2), printing: { perPage: '4' } }])).toEqual(HOMEWORK);
    expect(homeworkWith([mazes(3)]).id).not.toBe(HOMEWORK.id);
  });

  test('keeps its id, and so its table, when the pack is renamed', () => {
    expect(homeworkWith([mazes(2)], 'Week 4')).toEqual({ ...HOMEWORK, name: 'Week 4' });
  });

  test('cannot make a pupil’s browser fetch anything', async () => {
    const part = { game: 'color', options: { picture: 'tulip', src: 'tracker.png' } };
    const [{ options }] = await puzzlesIn(homeworkWith([part]), 0);
    expect(options).toEqual({ picture: 'tulip' });
  });

  test('has at most 200 puzzles', async () => {
    const parts = [mazes(150), mazes(51)];
    await expect(puzzlesIn(homeworkWith(parts), 0)).rejects.toMatchObject({
      code: 'long-homework',
    });
  });
});

describe('a pupil’s work', () => {
  beforeEach(() => resetStorage());
  const begin = (stores, id) => beginWork(stores, HOMEWORK, { id, name: 'Ana', puzzleCount: 2 });

  test('is handed in unfinished too, and in a version of its own', async () => {
    const stores = openTab();
    for (const id of ['a', 'b']) begin(stores, id);
    await keepRun(stores, 'a', 1, { ...UNTOUCHED, log: [[0, 'assist']], assisted: true });
    const [a, b] = (await listWork(openTab())).sort((x, y) => x.id.localeCompare(y.id));
    const puzzles = await puzzlesIn(HOMEWORK, a.version);
    expect(puzzles).not.toEqual(await puzzlesIn(HOMEWORK, b.version));

    const handIn = summaryOf(HOMEWORK, a, puzzles);
    expect(isHandIn(handIn)).toBe(true);
    expect(handIn.puzzles).toMatchObject([
      { seconds: 0, assisted: false },
      { seconds: 1, assisted: true, isFinished: false },
    ]);
  });

  test('keeps the further run of each puzzle when two devices meet', async () => {
    const work = async (runs) => {
      await resetStorage();
      const stores = openTab();
      begin(stores, 'a');
      await Promise.all(runs.map((run, index) => keepRun(stores, 'a', index, run)));
    };
    const [finished, further] = [longRun(3, { stars: 2 }), longRun(9)];
    await work([finished, longRun(4)]);
    const backup = await collect();
    await work([longRun(7), further]);
    await merge({ ...readFixture('backup'), ...backup });
    expect((await listWork(openTab())).map(({ runs }) => runs)).toEqual([[finished, further]]);
  });

  test('is on the home page until it is removed', async () => {
    const stores = openTab();
    await keepHomework(stores, HOMEWORK);
    expect(await homeworkUnderway(stores)).toEqual([]);
    await keepRun(stores, begin(stores, 'a'), 0, longRun(3, { stars: 3 }));
    expect(await homeworkUnderway(stores)).toMatchObject([{ progress: { done: 1, total: 2 } }]);
    await removeWork(stores, (await listWork(stores))[0]);
    expect(await stores.pupils.list()).toEqual([]);
  });
});

describe('what a learning platform keeps', () => {
  test('has every move where there is room, and is for one homework alone', async () => {
    const runs = [longRun(200, { stars: 2 }), longRun(100, { percent: 40 }), UNTOUCHED];
    const text = await packRuns('h', runs);
    const back = await unpackRuns('h', text);
    expect(back.map(actionsOf)).toEqual(runs.map(actionsOf));
    expect(back[1]).toMatchObject({ percent: 40, elapsedMs: 61_000 });
    expect(scoreOf(back)).toBe(22);
    expect(await unpackRuns('other', text)).toEqual([]);
    expect(await unpackRuns('h', text.slice(0, 99))).toEqual([]);
  });

  test('always fits, and loses neither stars nor help', async () => {
    const helped = longRun(5000, { assisted: true });
    helped.log.push([5000, 'assist']);
    const finished = Array.from({ length: 199 }, (_, at) =>
      longRun(20, { stars: 1 + (at % 3), elapsedMs: at * 7919 }),
    );
    const text = await packRuns('h', [helped, ...finished]);
    expect(text.length).toBeLessThanOrEqual(MOST_SUSPEND_LETTERS);

    const [first, ...others] = await unpackRuns('h', text);
    expect(others.map(({ stars }) => stars)).toEqual(finished.map(({ stars }) => stars));
    const kept = actionsOf(first);
    expect(kept.length).toBeGreaterThan(500);
    expect(kept).toEqual([...actionsOf(helped).slice(0, kept.length - 1), 'assist']);
  });
});
