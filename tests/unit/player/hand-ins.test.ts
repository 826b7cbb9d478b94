import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { addressOf } from '../../../src/player/links.js';
import {
  keepHandIns,
  missedQuestions,
  readTables,
  removeRows,
  wrongCountOf,
} from '../../../src/player/packs/class-table.js';
import { toCsv } from '../../../src/player/packs/csv.js';
import {
  findHandIns,
  handInCode,
  handInLink,
  MAX_CODE_LETTERS,
  MAX_CODES,
} from '../../../src/player/packs/hand-in-code.js';
import { homeworkOf, keepHomework, sentFrom } from '../../../src/player/packs/homework.js';
import { readPack, savePack } from '../../../src/player/packs/pack.js';
import { beginWork } from '../../../src/player/packs/work.js';
import { openTab, resetStorage } from '../support/storage.js';

const puzzle = (changes = {}) => ({
  game: 'color',
  isFinished: true,
  percent: 100,
  seconds: 90,
  assisted: false,
  wrong: [],
  ...changes,
});

const handIn = (name, changes = {}) => ({
  id: `id of ${name}`,
  homeworkId: 'week1',
  title: 'Week 1',
  name,
  at: 1_800_000_000_000,
  puzzles: [puzzle()],
  ...changes,
});

const random = seededRandom('hand-ins');
const word = (length) => Array.from({ length }, () => random(36).toString(36)).join('');
const wrongWords = (count) => Array.from({ length: count }, () => [word(30), 1 + random(4)]);

const [mia, omar] = ['Mia', 'عمر'].map((name) =>
  handIn(name, { puzzles: [puzzle({ wrong: wrongWords(15) })] }),
);
const urlOf = async (each) => `https://example.org/app/${await handInLink(each)}`;

describe('a code', () => {
  test('gives its hand-in back, whatever the texts', async () => {
    const text = fc.string({ unit: 'binary', maxLength: 24 });
    const puzzles = fc.record({
      game: fc.constantFrom('maze', 'disks', 'color'),
      isFinished: fc.boolean(),
      percent: fc.nat(100),
      seconds: fc.nat(99_999),
      assisted: fc.boolean(),
      wrong: fc.array(fc.tuple(text, fc.nat(50)), { maxLength: 2 }),
    });
    const fields = { name: text, title: text, puzzles: fc.array(puzzles, { maxLength: 4 }) };
    await fc.assert(
      fc.asyncProperty(fc.record(fields), async (changes) => {
        const given = handIn('Mia', changes);
        const found = await findHandIns(addressOf(await handInLink(given)).query);
        expect(found).toEqual({ handIns: [given], damaged: [] });
      }),
      { numRuns: 40 },
    );
  });

  test('has nothing inside it that could be taken for the beginning of another', async () => {
    const given = Array.from({ length: 100 }, (_, index) => ({ ...mia, id: `pupil ${index}` }));
    const codes = await Promise.all(given.map(handInCode));
    expect(codes.filter((code) => code.replaceAll(',', '').includes('PT', 1))).toEqual([]);
    expect(await findHandIns(codes.join('\n'))).toEqual({ handIns: given, damaged: [] });
  });

  test('fits a chat message with 200 mazes and three pictures, and keeps every total', async () => {
    const mazes = Array.from({ length: 200 }, () =>
      puzzle({ game: 'maze', seconds: random(900), assisted: random(3) === 0 }),
    );
    const pictures = [1, 2, 3].map(() => puzzle({ wrong: [...wrongWords(39), ['Worst', 9]] }));
    const big = handIn('Mia', { puzzles: [...mazes, ...pictures] });
    const code = await handInCode(big);
    expect(code.length).toBeLessThanOrEqual(MAX_CODE_LETTERS);
    expect(code).toMatch(/^([a-z\d]{200},)+[a-z\d]{1,200}$/i);
    const { handIns } = await findHandIns(code);
    expect(handIns[0].puzzles.slice(0, 200)).toEqual(mazes);
    expect(wrongCountOf(handIns[0])).toBe(wrongCountOf(big));
    expect(missedQuestions(handIns)[0]).toEqual({ question: 'Worst', pupils: 1, times: 27 });
  });
});

describe('a pasted text', () => {
  const JOURNEYS = {
    'a sentence': (url) => `Here (${url}). Thanks`,
    'words that touch it': (url) => `${url}thanks`,
    Markdown: (url) => `[${url}](${url})`,
    'a quoted mail': (url) => url.replace(/.{1,37}/g, '> > $&\r\n'),
    'a mail’s source': (url) => url.replace(/.{70}/g, '$&=\r\n'),
    'a link scanner': (url) =>
      `https://example.com/?url=${encodeURIComponent(encodeURIComponent(url))}&x=1`,
    'soft breaks': (url) => url.replace(/.{30}/g, '$&\u200b<wbr>&shy;'),
    'a reply that quotes its beginning': (url) => `${url}\nTeacher: > ${url.slice(0, 60)}…`,
  };
  test.each(Object.entries(JOURNEYS))('gives its hand-ins after %s', async (_, change) => {
    const text = `${change(await urlOf(mia))}\n${change(await urlOf(omar))}`;
    expect(await findHandIns(text)).toEqual({ handIns: [mia, omar], damaged: [] });
  });

  test('tells of a code that is cut anywhere, and still reads the next', async () => {
    const [code, next] = await Promise.all([mia, omar].map(handInCode));
    for (const end of [4, 7, 10, 13, 14, 100, code.length - 1]) {
      const found = await findHandIns(`Hello\n[9:41] Mia: ${code.slice(0, end)}\n${next}`);
      expect(found).toEqual({ handIns: [omar], damaged: [expect.stringMatching(/^\[9:41] Mia/)] });
    }
  });

  test('names the pupil of a cut link that was pasted as the app copies it', async () => {
    const [whole, cut] = [await urlOf(omar), (await urlOf(mia)).slice(0, -9)];
    const found = await findHandIns(`Omar, Week 3: 1 of 2\n${whole}\nMia, Week 3: 2 of 2\n${cut}`);
    expect(found.damaged).toEqual(['Mia, Week 3: 2 of 2']);
    expect((await findHandIns(`Omar: ${whole}\n${cut}`)).damaged).toEqual([cut.slice(0, 60)]);
  });

  test('tells of an altered code, and of a later format', async () => {
    const code = await handInCode(mia);
    for (const text of [code.slice(0, 50) + code.slice(50).toUpperCase(), code.replace('1', '2')])
      expect(await findHandIns(text)).toEqual({ handIns: [], damaged: [text.slice(0, 60)] });
  });

  test('is refused with too many codes', async () => {
    await expect(findHandIns('PT1x '.repeat(MAX_CODES + 1))).rejects.toThrow('smaller parts');
  });
});

describe('the table', () => {
  const early = handIn('Mia', { puzzles: [puzzle({ isFinished: false, seconds: 20 })] });
  // The tablet's clock was set back in between.
  const late = handIn('Mia', { at: early.at - 1000 });
  const otherMia = handIn('Mia', { id: 'other' });
  const edited = handIn('Mia', { homeworkId: 'week1b', puzzles: [puzzle(), puzzle()] });
  const [ten, two] = [handIn('Pupil 10'), handIn('pupil 2')];

  test('has each pupil’s latest hand-in once, in any order of arrival', async () => {
    const all = [early, late, { ...late }, otherMia, edited, ten, two];
    const orders = fc.shuffledSubarray(all, { minLength: all.length });
    await fc.assert(
      fc.asyncProperty(orders, fc.nat(all.length), async (order, cut) => {
        await resetStorage();
        const stores = openTab();
        await keepHandIns(stores, order.slice(0, cut));
        await keepHandIns(stores, order.slice(cut));
        const tables = await readTables(stores, 'en');
        expect(Object.fromEntries(tables.map((each) => [each.homeworkId, each.rows]))).toEqual({
          week1: [late, otherMia, two, ten],
          week1b: [edited],
        });
        expect(await keepHandIns(stores, structuredClone(all))).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  test('does not fall back on an earlier hand-in when a row is removed', async () => {
    await resetStorage();
    const stores = openTab();
    await keepHandIns(stores, [early, otherMia]);
    await keepHandIns(stores, [late]);
    await removeRows(stores, [late]);
    expect(await readTables(stores)).toMatchObject([{ rows: [otherMia] }]);
  });

  test('belongs to its pack where the link was sent from another device, and has its latest name', async () => {
    await resetStorage();
    const stores = openTab();
    const parts = [{ game: 'maze', options: { size: '5x5', seed: 'a' } }];
    await savePack(stores, {
      id: 'pack',
      name: 'Draft',
      parts,
      layout: { paper: 'a4' },
      edits: {},
    });
    const sent = homeworkOf({ ...(await readPack(stores, 'pack')), name: 'Week 1' }, true);
    await keepHandIns(stores, [handIn('Ana', { homeworkId: sent.id })]);
    expect(await sentFrom(stores, await readPack(stores, 'pack'))).toEqual([sent]);

    await keepHomework(stores, { ...sent, name: 'Mazes' });
    await keepHandIns(stores, [handIn('Ben', { homeworkId: sent.id })]);
    expect(await readTables(stores)).toMatchObject([{ title: 'Mazes', rows: { length: 2 } }]);
  });

  test('takes its homework with it, unless a pack or a pupil’s work still needs that', async () => {
    await resetStorage();
    const stores = openTab();
    const parts = [{ game: 'maze', options: { size: '5x5', seed: 'a' } }];
    const packs = ['kept', 'begun', 'gone'].map((id) => ({ id, name: id, parts, edits: {} }));
    const sent = packs.map((pack) => homeworkOf(pack, false));
    await savePack(stores, { ...packs[0], layout: { paper: 'a4' } });
    beginWork(stores, sent[1], { name: 'Ben', puzzleCount: 1 });
    for (const homework of sent) await keepHomework(stores, homework);
    const rows = ['Ana', 'Cem'].map((name) => handIn(name, { homeworkId: sent[2].id }));
    await keepHandIns(stores, rows);
    const names = async () => (await stores.homework.list()).map(({ value }) => value.name).sort();

    await removeRows(stores, [rows[0]]);
    expect(await names()).toEqual(['begun', 'gone', 'kept']);
    await removeRows(stores, [rows[1]]);
    expect(await names()).toEqual(['begun', 'kept']);
  });

  test('puts a question that many got wrong above one that a single pupil kept trying', () => {
    const rows = [
      handIn('A', {
        puzzles: [puzzle({ wrong: [['6 × 9', 12]] }), puzzle({ wrong: [['7 × 8', 1]] })],
      }),
      handIn('B', {
        puzzles: [puzzle({ wrong: [['7 × 8', 2]] }), puzzle({ wrong: [['7 × 8', 1]] })],
      }),
    ];
    expect(missedQuestions(rows)).toEqual([
      { question: '7 × 8', pupils: 2, times: 4 },
      { question: '6 × 9', pupils: 1, times: 12 },
    ]);
  });
});

describe('CSV', () => {
  const cellOf = (text) => csvParseRows(toCsv([[text, 1]], 'en').slice(1))[0][0];

  test.each(['Zoë', 'O’Neil, "Jo"', '李明', 'Mia 2', 'May', 'Anne-Marie'])('keeps %s', (name) => {
    expect(cellOf(name)).toBe(name);
  });

  test('puts no apostrophe before a list of wrong questions, unless it could be a formula', () => {
    expect(cellOf('6 × 6 (3) | 9 × 7 (1)')).toBe('6 × 6 (3) | 9 × 7 (1)');
    expect(cellOf('٧ + ٥ (1)')).toBe('٧ + ٥ (1)');
    expect(cellOf('-3 + 5 (2)')).toBe("'-3 + 5 (2)");
  });

  test.each(['=1+1', '+1', '-1', '@A1', ' =1', '＝1', '007', '1/2', 'May 5', 'TRUE'])(
    'marks %s as text',
    (name) => expect(cellOf(name)).toBe(`'${name}`),
  );

  test('begins no formula after another country’s separator', () => {
    expect(cellOf('Jo;=1+1')).toBe("Jo;'=1+1");
  });

  test('is marked as UTF-8, and has the separator that Excel expects in the country', () => {
    expect(toCsv([['Zoë', 2]], 'en-GB')).toBe('\ufeffZoë,2\n');
    expect(toCsv([['Zoë', 2]], 'de-DE')).toBe('\ufeffZoë;2\n');
  });
});
