import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { svgText, type SvgNode } from '../../../src/core/svg.js';
import { MazePart } from '../../../src/games/maze/dialogs/maze-part.js';
import { mazeStrokes } from '../../../src/games/maze/print/maze-svg.js';
import { MazeSeries } from '../../../src/games/maze/print/maze-series.js';
import { mazePages, type MazeSet } from '../../../src/games/maze/print/worksheets.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { buildMaze, layoutOf } from '../../../src/games/maze/rules/maze.js';
import type { MazePlan } from '../../../src/games/maze/rules/plan.js';
import { PrintJob } from '../../../src/print/print-job.js';
import { uprightSheet } from '../../../src/print/sheet.js';
import { gameError } from '../support/errors.js';
import { planOf } from './plans.js';

vi.mock('../../../src/games/maze/rules/maze.js', { spy: true });

const WORDS = {
  nameLine: 'Name:',
  answers: 'Answers',
  start: 'Start',
  finish: 'Finish',
  shadePath: 'Shade',
};
const seriesOf = (count: number, plan = planOf('square', 5)) =>
  new MazeSeries(plan, { count: String(count) });
function differentPlans(plan: MazePlan, count: number) {
  const series = seriesOf(count, plan);
  return Array.from({ length: count }, (_, index) => series.planAt(index));
}
const SET: MazeSet = {
  series: seriesOf(7),
  perPage: 4,
  title: 'Mazes',
  paper: 'a4',
};

const pagesOf = (changes: Partial<MazeSet>) =>
  Object.values(mazePages({ ...SET, ...changes }, WORDS))
    .flat()
    .map((page) => page());

const partsOf = (node: SvgNode | string): (SvgNode | string)[] =>
  typeof node === 'string' ? [node] : [node, ...node.children.flatMap(partsOf)];
const textsOf = (page: SvgNode) => partsOf(page).filter((part) => typeof part === 'string');
const linesOf = (page: SvgNode, color: string) =>
  partsOf(page).filter((part) => typeof part !== 'string' && part.attributes.stroke === color);

const kindsAmong = (plans: MazePlan[]) =>
  new Set(plans.map((plan) => layoutOf(buildMaze(plan)).passages.join())).size;

describe('a set', () => {
  test.each([...SHAPES.map((shape) => planOf(shape, 11)), planOf('square', 3)])(
    'of 60 has no maze twice, and begins with the given one: %j',
    (plan) => {
      const plans = differentPlans(plan, 60);
      expect([plans.length, kindsAmong(plans), plans[0]]).toEqual([60, 60, plan]);
    },
  );

  test('can hold all four mazes of 2×2, and says so when asked for more', () => {
    expect(kindsAmong(differentPlans(planOf('square', 2), 4))).toBe(4);
    expect(() => differentPlans(planOf('square', 2), 5)).toThrow('(about 4)');
  });

  test('does not repeat the one corridor that two columns of triangles make', () => {
    expect(() => differentPlans(planOf('triangle', 2, 60), 2)).toThrow(gameError('too-few-mazes'));
  });

  test.each([0, 201, 1.5, NaN])('of %d is refused', (count) => {
    expect(() => seriesOf(count)).toThrow(gameError('bad-count'));
  });
});

describe('the pages', () => {
  test.each([
    [1, 6, 1],
    [7, 1, 7],
    [7, 2, 4],
    [8, 4, 2],
    [60, 6, 10],
  ] as const)('for %i mazes at %i a page are %i, doubled by answers', (count, perPage, pages) => {
    const series = seriesOf(count);
    expect(mazePages({ ...SET, series, perPage }, WORDS).puzzles).toHaveLength(pages);
    expect(pagesOf({ series, perPage })).toHaveLength(2 * pages);
  });

  test.each([
    [20, 'a4', 3],
    [30, 'a4', 6],
    [40, 'a4', 12],
    [20, '6x9', 6],
  ] as const)('give mazes of side %i on %s room enough, in %i pages', (side, paper, pages) => {
    const set = { ...SET, series: seriesOf(12, planOf('square', side)), paper };
    expect(mazePages(set, WORDS).puzzles).toHaveLength(pages);
  });

  test('number the mazes, and the answers alike', () => {
    expect(pagesOf({}).map((page) => textsOf(page).join(' '))).toEqual([
      'Mazes Name: 1 2 3 4 Start Finish',
      'Mazes Name: 5 6 7 Start Finish',
      'Mazes Answers 1 2 3 4 Start Finish',
      'Mazes Answers 5 6 7 Start Finish',
    ]);
  });

  test('show the same mazes twice, solved only the second time', () => {
    const pages = pagesOf({});
    const walls = pages.map((page) => linesOf(page, '#000'));
    expect(walls.map(({ length }) => length)).toEqual([4, 3, 4, 3]);
    expect(walls.slice(2)).toEqual(walls.slice(0, 2));
    expect(pages.map((page) => linesOf(page, '#e8822e').length)).toEqual([0, 0, 4, 3]);
  });

  test.each([
    ['a4', { width: '210mm', height: '297mm' }],
    ['letter', { width: '215.9mm', height: '279.4mm' }],
  ] as const)('are the size of %s paper', (paper, size) => {
    expect(pagesOf({ paper })[0]!.attributes).toMatchObject(size);
  });

  test.each([
    { plan: planOf('hex', 30, 4), perPage: 6, paper: 'letter' },
    { plan: planOf('triangle', 4, 30), perPage: 1, paper: 'a4' },
    { plan: planOf('circle', 3), perPage: 2, paper: 'letter' },
    { plan: planOf('square', 2, 3), perPage: 4, paper: 'a4' },
  ] as const)(
    'keep 6 mm clear of the edge: $plan.shape, $perPage a page',
    async ({ plan, ...layout }) => {
      const set = { ...layout, series: seriesOf(7, plan) };
      // A4 ends within a pixel, whose clear part would count as ink.
      const drawn = sharp(Buffer.from(svgText(pagesOf(set)[0]!))).flatten({ background: '#fff' });
      const page = sharp(await drawn.toBuffer());
      const { width, height } = await page.metadata();
      const { info } = await page.trim().toBuffer({ resolveWithObject: true });
      const [left, top] = [-info.trimOffsetLeft!, -info.trimOffsetTop!];
      const leastPx = Math.min(left, top, width - left - info.width, height - top - info.height);
      expect((leastPx / 72) * 25.4).toBeGreaterThan(6);
    },
  );

  test.each(['</text><script>alert(1)</script>', 'Tom & "Jo" ]]>', 'bell\u0007 half\ud83e', ''])(
    'keep the title %j as text, in a file that opens',
    async (title) => {
      const page = pagesOf({ title })[0]!;
      const svg = svgText(page);
      expect(textsOf(page)[0]).toBe(title);
      expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
        new Set(['svg', 'rect', 'g', 'text', 'path']),
      );
      expect((await sharp(Buffer.from(svg)).metadata()).format).toBe('svg');
    },
  );
});

describe('a solution', () => {
  const solutionsOn = (page: SvgNode) => linesOf(page, '#e8822e').length;

  test('is in no preview', () => {
    const { answers } = mazePages(SET, WORDS);
    expect(answers.map((page) => solutionsOn(page('preview')))).toEqual([0, 0]);
  });

  test('that is withheld is the only one missing on paper', () => {
    const [all, rest] = [false, true].map((withholdsFirstAnswer) =>
      pagesOf({ withholdsFirstAnswer }).flatMap((page) => linesOf(page, '#e8822e')),
    );
    expect(rest).toEqual(all.slice(1));
  });
});

describe('the work', () => {
  const setup = { title: 'Mazes', paper: 'a4', firstNumber: 1, isPack: false } as const;
  const newPart = () => new MazePart({ text: String }, { paper: 'a4' }, planOf('square', 11));
  const buildsOf = (work) => {
    vi.mocked(buildMaze).mockClear();
    work();
    return vi.mocked(buildMaze).mock.calls.length;
  };

  test('is that of the previewed page, and a new title or paper builds no maze', () => {
    const part = newPart();
    const preview = (changes) => () => part.pages({ ...setup, ...changes }).puzzles[0]('preview');
    expect(buildsOf(() => part.pages(setup))).toBe(0);
    expect([{}, { title: 'M' }, { paper: 'letter' }].map(preview).map(buildsOf)).toEqual([4, 0, 0]);
  });

  test('of printing builds each maze once, and can stop after each', () => {
    const clock = vi.spyOn(performance, 'now');
    onTestFinished(() => clock.mockRestore());
    clock.mockImplementation(() => 100 * vi.mocked(buildMaze).mock.calls.length);
    const pages = Object.values(newPart().pages(setup)).flat();
    const job = new PrintJob(pages, svgText);
    const builds = [];
    while (!job.isDone) builds.push(buildsOf(() => job.work(100)));
    expect(builds).toEqual([1, 1, 1, 1, 0]);
    expect([job.progress, job.sheets]).toEqual([1, pages.map((page) => svgText(page()))]);
  });
});

test('a turned page lies whole on upright paper', async () => {
  const [turned] = pagesOf({ paper: 'a4 landscape' });
  const upright = uprightSheet(turned, 'a4 landscape');
  const inkOf = async (page) =>
    255 - (await sharp(Buffer.from(svgText(page))).stats()).channels[0].mean;
  expect(upright.attributes).toMatchObject({ width: '210mm', height: '297mm' });
  expect((await inkOf(upright)) / (await inkOf(turned))).toBeCloseTo(1, 1);
});

test.each([
  ['متاهات!', '\u2068متاهات!\u2069'],
  ['\u2069שלום', '\u2068שלום\u2069'],
  ['Class \u202e4b', 'Class 4b'],
])('the title %j runs its own way, and turns nothing else', (title, printed) => {
  expect(textsOf(pagesOf({ title })[0])[0]).toBe(printed);
});

test.each(SHAPES)('a printed %s maze opens at each end that lies on its outer wall', (shape) => {
  const maze = buildMaze(planOf(shape, 6, 5));
  const wallCount = (hasDoors) => mazeStrokes(maze, false, hasDoors)[0].path.split('M').length;
  expect(wallCount(false) - wallCount(true)).toBe(shape === 'circle' ? 1 : 2);
});
