import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { puzzleKey } from '../../../src/core/options.js';
import { fingerprint } from '../../../src/core/random.js';
import { svgText } from '../../../src/core/svg.js';
import { MazePart } from '../../../src/games/maze/dialogs/maze-part.js';
import { effortOf, risingGroups } from '../../../src/games/maze/print/rising.js';
import { puzzlesOf } from '../../../src/games/maze/puzzles.js';
import { buildMaze, layoutOf } from '../../../src/games/maze/rules/maze.js';
import { optionsOf, planFrom } from '../../../src/games/maze/rules/options.js';
import { boundPage } from '../../../src/print/book.js';

const partOf = (content, layout = { paper: 'a4' }) =>
  new MazePart({ text: String }, layout, planFrom(content.options), content);
const rising = (options, count: number) => ({
  options: { seed: 'book', ...options },
  series: { count: String(count), rising: 'on' },
});

test('the mazes of a set are frozen, as a pack and a homework hold only its first seed', async () => {
  const sets = [
    puzzlesOf({ options: { seed: 'a', size: '3' }, series: { count: '30' } }, 0),
    puzzlesOf(rising({ size: '12', difficulty: 'hard' }, 24), 7),
  ];
  const puzzles = (await Promise.all(sets)).flat();
  expect(fingerprint(puzzles.map(puzzleKey).join())).toBe('rto6fqfj5lvq');
});

describe('a set that rises', () => {
  test('has no maze twice, and each sixth of it takes more effort than the one before', async () => {
    const puzzles = await puzzlesOf(rising({ size: '12', difficulty: 'hard' }, 24), 0);
    const mazes = puzzles.map((options) => buildMaze(planFrom(options)));
    const efforts = mazes.map(effortOf);
    const sixths = [0, 4, 8, 12, 16, 20].map((first) =>
      efforts.slice(first, first + 4).reduce((a, b) => a + b),
    );
    expect(new Set(mazes.map((maze) => layoutOf(maze).passages.join())).size).toBe(24);
    expect(sixths).toEqual(sixths.toSorted((a, b) => a - b));
    for (let index = 1; index < mazes.length; index++)
      if (mazes[index].columns === mazes[index - 1].columns)
        expect(efforts[index]).toBeGreaterThanOrEqual(efforts[index - 1]);
  });

  test.each([
    [{ size: '30x20', difficulty: 'expert' }, 200, '10x7'],
    [{ size: '12', shape: 'circle', difficulty: 'medium' }, 2, '4'],
    [{ size: '18', outline: 'star', difficulty: 'hard' }, 50, '12'],
    [{ size: '4', difficulty: 'easy' }, 3, '4'],
  ])('to %j in %i mazes begins easy, at size %s', (options, count, size) => {
    const kinds = risingGroups(planFrom({ seed: 'a', ...options }), count)
      .flat()
      .map(optionsOf);
    expect(kinds).toHaveLength(count);
    expect([kinds[0], kinds.at(-1)]).toMatchObject([{ size, difficulty: 'easy' }, options]);
  });

  test('has other mazes of the same sizes in another version', async () => {
    const content = rising({ size: '8', difficulty: 'medium' }, 4);
    const [first, second] = await Promise.all([0, 1].map((each) => puzzlesOf(content, each)));
    expect(second.map(({ size }) => size)).toEqual(first.map(({ size }) => size));
    expect(new Set([...first, ...second].map(({ seed }) => seed)).size).toBe(8);
  });
});

test('a kept set prints the mazes that it gives as homework, whatever another set has chosen', async () => {
  const content = { ...rising({ size: '8' }, 5), printing: { perPage: '2' } };
  const again = partOf(partOf(content).content, { paper: 'a4', perPage: '6' });
  const printed = [];
  again.codeFor = (plan) => void printed.push(optionsOf(plan));
  const pages = again.pages({ title: '', paper: 'a4', firstNumber: 1 }).puzzles;
  printed.length = 0;
  for (const page of pages) page();
  expect(pages).toHaveLength(3);
  expect(printed).toEqual(await puzzlesOf(content, 0));
});

describe('a book', () => {
  const paper = '6x9 book';
  const content = { options: { size: '9', seed: 'a' }, series: { count: '12' } };
  const { puzzles, answers } = partOf({ ...content, printing: { perPage: '1' } }).pages({
    title: 'Mazes',
    paper,
    firstNumber: 1,
  });

  test('has page numbers, no name line, and six answers on a page', () => {
    const page = svgText(boundPage(puzzles[0], paper, 137)());
    expect([page.includes('>137<'), page.includes('nameLine')]).toEqual([true, false]);
    expect([puzzles.length, answers.length]).toEqual([12, 2]);
  });

  test.each([
    [1, 'ltr', [20, 12]],
    [2, 'ltr', [12, 20]],
    [1, 'rtl', [12, 20]],
  ])('has the wider margin of page %i at the spine, %s', async (number, direction, margins) => {
    const svg = Buffer.from(svgText(boundPage(puzzles[0], paper, number, direction === 'rtl')()));
    const page = sharp(await sharp(svg).flatten({ background: '#fff' }).toBuffer());
    const { width } = await page.metadata();
    const { info } = await page.trim().toBuffer({ resolveWithObject: true });
    const left = -info.trimOffsetLeft;
    for (const [side, px] of [left, width - left - info.width].entries())
      expect(Math.abs((px / width) * 152.4 - margins[side])).toBeLessThan(1.5);
  });
});
